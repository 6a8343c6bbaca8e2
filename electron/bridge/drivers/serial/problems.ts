import type { Text } from '../../../../apps/kit/text.ts';
import { deviceWords } from '../../../ipc/words.ts';
import { messageOf } from '../../../system/errors.ts';

export const missingProblem = (path: string): Text => deviceWords('portMissing', { path });
export const silentProblem = (name: Text): Text => deviceWords('controllerSilent', { name });
export const sensorlessProblem = (name: Text): Text => deviceWords('controllerSensorless', { name });
export const namelessProblem = (path: string): Text => deviceWords('noGreeting', { path });
export const portlessProblem = (usbId: string): Text => deviceWords('boardHasNoPort', { usbId });

export const listProblem = (error: unknown): Text =>
  deviceWords('cannotListPorts', { cause: messageOf(error) });

/** serialport's errors carry no code, only the system's words. */
export function openProblem(path: string, error: unknown): Text {
  const cause = messageOf(error).replace(/^Error:? */, '');
  if (/file not found/i.test(cause)) return missingProblem(path);
  // Windows says "Access denied" of a port that another program has open.
  if (/busy|cannot lock|access denied/i.test(cause)) return deviceWords('portBusy', { path });
  if (/permission denied/i.test(cause)) return deviceWords('forbidden', { path, group: 'dialout' });
  if (/inappropriate ioctl|is a directory/i.test(cause)) return deviceWords('notAPort', { path });
  return deviceWords('cannotOpen', { path, cause });
}
