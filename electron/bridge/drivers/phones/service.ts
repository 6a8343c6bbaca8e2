// Phones, switched on: keeps a listener on the box's present address, and joins it to the room.
import { networkInterfaces } from 'node:os';
import { say } from '../../../../apps/kit/say.ts';
import type { Text } from '../../../../apps/kit/text.ts';
import type { PhonesState } from '../../../ipc/phones.ts';
import { phoneWords } from '../../../ipc/phone-words.ts';
import { messageOf } from '../../../system/errors.ts';
import { repeat } from '../../../system/repeat.ts';
import { isSame } from '../../driver.ts';
import { openHotspot } from './hotspot.ts';
import { type Listener, openListener } from './listener.ts';
import { chooseNetwork, type Interfaces, type Network } from './network.ts';
import { loadPages } from './pages.ts';
import { openRoom } from './room.ts';
import type { Site } from './routes.ts';
import { newCodes, openSecrets } from './secrets.ts';
import type { PhoneCommand, PhoneOutlet } from './types.ts';

export interface ServiceOptions {
  address: string;
  port: number;
  isOnAtStart: boolean;
  interfaces?(): Interfaces;
  lookEveryMs?: number;
}

export interface PhoneService {
  tell(command: Exclude<PhoneCommand, { kind: 'switch' }>): void;
  /** `isForGood` takes the hotspot down too. A kiosk that only restarts leaves it up. */
  close(isForGood: boolean): Promise<void>;
}

export async function startPhones(options: ServiceOptions, outlet: PhoneOutlet): Promise<PhoneService> {
  const { address, port, isOnAtStart, interfaces = networkInterfaces, lookEveryMs = 2000 } = options;
  const [secrets, pages] = await Promise.all([openSecrets(outlet.dataDir, outlet.log), loadPages()]);
  let open: { network: Network; listener: Listener } | undefined;
  let problem: Text | undefined;
  let published: PhonesState | undefined;
  let isClosed = false;

  function publish(): void {
    const { join, boards } = secrets.get().codes;
    const origin = open?.listener.origin;
    const state: PhonesState = {
      ...(origin && { addresses: { join: `${origin}/${join}`, boards: `${origin}/${boards}` } }),
      ...(problem && { problem }),
      phones: room.list(),
      hotspot: hotspot.status(),
      isOnAtStart,
    };
    if (isClosed || isSame(state, published)) return;
    if (problem && !isSame(problem, published?.problem)) outlet.log(say(problem));
    outlet.state((published = state));
  }

  const room = openRoom(outlet, publish);
  const hotspot = openHotspot(secrets, publish);
  const { hear, language } = room;
  const site: Site = { codes: () => secrets.get().codes, pages, hear, language, boards: outlet.boards };

  async function moveTo(network: Network | undefined): Promise<void> {
    if (open && isSame(open.network, network)) return;
    await open?.listener.close();
    open = undefined;
    if (!network) {
      problem = address === 'auto' ? phoneWords('noNetwork') : phoneWords('noSuchAddress', { address });
      return;
    }
    const certificate = await secrets.certificateFor(network.address);
    open = { network, listener: await openListener({ network, port, certificate, site }) };
    problem = undefined;
  }

  async function followNetwork(): Promise<void> {
    try {
      await moveTo(chooseNetwork(address, interfaces()));
    } catch (error) {
      problem = phoneWords('cannotListen', { cause: messageOf(error) });
    }
    publish();
  }

  await followNetwork();
  const stopFollowing = repeat(lookEveryMs, followNetwork);

  return {
    tell(command) {
      if (command.kind === 'renew') {
        void secrets.change({ codes: newCodes() });
        open?.listener.hangUp();
        room.clear();
      } else if (command.kind === 'remove') room.remove(command.number);
      else if (command.kind === 'hotspot') void hotspot.switchTo(command.on);
      else room.tell(command);
    },
    async close(isForGood) {
      isClosed = true;
      await stopFollowing();
      await open?.listener.close();
      room.close();
      outlet.state(null);
      if (isForGood) await hotspot.switchTo(false);
      await secrets.written();
    },
  };
}
