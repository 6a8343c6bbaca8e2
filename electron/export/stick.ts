// Borrows the USB stick for one piece of work, and lets go of it.
import { existsSync } from 'node:fs';
import { openHelper } from '../computer/helper.ts';
import type { Place } from '../computer/place.ts';
import type { StickState } from '../ipc/stick.ts';
import { codeOf } from '../system/errors.ts';
import { findMountedSticks } from './desktop-sticks.ts';
import { asFault, Fault, type FaultName } from './fault.ts';

const HELPER_FAULTS: Record<string, FaultName> = {
  none: 'stick.none',
  several: 'stick.several',
  unformatted: 'stick.unformatted',
  unsupported: 'stick.unsupported',
  unreadable: 'stick.unreadable',
  readOnly: 'stick.readOnly',
  pulled: 'stick.pulled',
  busy: 'stick.busy',
  failed: 'stick.unreadable',
};

const FILE_FAULTS: Record<string, FaultName> = {
  ENOSPC: 'stick.full',
  EDQUOT: 'stick.full',
  EROFS: 'stick.readOnly',
  EACCES: 'stick.notAllowed',
  EPERM: 'stick.notAllowed',
  EIO: 'stick.unreadable',
  EEXIST: 'stick.inTheWay',
  ENOTDIR: 'stick.inTheWay',
  ELOOP: 'stick.inTheWay',
};

export type Access = 'read' | 'write';

interface Borrowed {
  folder: string;
  /** Rejects unless all that was written is on the stick. */
  release(): Promise<StickState>;
}

async function borrowFromHelper(place: Place, access: Access): Promise<Borrowed> {
  const helper = await openHelper(place, 'stick');
  if (!helper) throw new Fault('noHelper');
  const reply = await helper.ask(`${access}\n`);
  if (!reply.startsWith('ok ')) {
    helper.close();
    throw new Fault(HELPER_FAULTS[reply] ?? 'noHelper');
  }
  return {
    folder: reply.slice('ok '.length),
    async release() {
      const outcome = await helper.ask('done\n').finally(helper.close);
      if (outcome !== 'safe') throw new Fault(HELPER_FAULTS[outcome] ?? 'stick.busy');
      return 'safe';
    },
  };
}

/** Whoever mounted it must unmount it too. */
async function borrowMounted({ root, stickFolder }: Place): Promise<Borrowed> {
  const look = async (): Promise<string[]> =>
    stickFolder ? [stickFolder].filter(existsSync) : findMountedSticks(root);
  const [folder, another] = await look();
  if (!folder) throw new Fault(stickFolder ? 'stick.none' : 'stick.notMounted');
  if (another) throw new Fault('stick.several');
  return {
    folder,
    async release() {
      if (!(await look()).includes(folder)) throw new Fault('stick.pulled');
      return 'eject';
    },
  };
}

/**
 * Runs `work` on the folder at the top of the stick, and rejects only with a `Fault`. An installed box has the
 * stick mounted for just that long. `onRelease` hears that the stick is let go of, even if the work has failed.
 */
export async function withStick<Result>(
  place: Place,
  access: Access,
  work: (folder: string) => Promise<Result>,
  onRelease?: (state: StickState) => void,
): Promise<Result> {
  const stick = await (place.isBox && !place.stickFolder
    ? borrowFromHelper(place, access)
    : borrowMounted(place));
  try {
    return await work(stick.folder);
  } catch (error) {
    const name = FILE_FAULTS[codeOf(error) ?? ''];
    // The helper lends only a stick that can be written. Linux turns it read-only on finding damage.
    if (name === 'stick.readOnly' && place.isBox) throw new Fault('stick.unreadable');
    throw name ? new Fault(name) : asFault(error);
  } finally {
    // If the stick was pulled, that fault takes the place of whatever it did to the work.
    const state = await stick.release();
    onRelease?.(state);
  }
}
