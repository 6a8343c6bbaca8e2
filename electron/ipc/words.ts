// What the host has to say on screen. The catalogues are here because the page draws them.
import { defineWords, type Text } from '../../apps/kit/text.ts';
import devices from './words/devices.en.json' with { type: 'json' };
import host from './words/host.en.json' with { type: 'json' };
import storage from './words/storage.en.json' with { type: 'json' };

export const deviceWords = defineWords('devices', devices);
export const hostWords = defineWords('host', host);
export const storageWords = defineWords('storage', storage);

const DISK_CAUSES: Record<string, Parameters<typeof storageWords>[0]> = {
  ENOSPC: 'diskFull',
  EDQUOT: 'diskFull',
  EROFS: 'diskReadOnly',
  EIO: 'diskError',
  EACCES: 'notAllowed',
  EPERM: 'notAllowed',
  ENOTDIR: 'notAFolder',
  FOLDER_HELD: 'folderHeld',
  FILE_FULL: 'fileFull',
};

/** Why a file could not be read or written, if the screen has words for this error's code. */
export function diskCause(code = ''): Text | undefined {
  const key = DISK_CAUSES[code];
  return key && storageWords(key);
}
