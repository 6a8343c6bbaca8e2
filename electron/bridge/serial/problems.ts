import { messageOf } from '../../system/errors.ts';

export const missingProblem = (path: string): string => `${path} is missing. Plug the controller in.`;

export const silentProblem = (name: string): string => `${name} has gone silent. Check its cable.`;

export const namelessProblem = (path: string): string =>
  `${path} sends controls but no greeting. Have it print "HELLO 1 <name>", or name the port in the config.`;

export const portlessProblem = (usbId: string): string =>
  `USB board ${usbId} has no serial port. brltty may have taken it: unless you use a braille display, ` +
  'run "sudo apt remove brltty" and plug the board in again.';

/** serialport's errors carry no code, only the system's words. */
export function openProblem(path: string, error: unknown): string {
  const cause = messageOf(error).replace(/^Error:? */, '');
  if (/busy|cannot lock/i.test(cause)) return `${path} is in use by another program. Close that program.`;
  if (/permission denied/i.test(cause))
    return `${path} may not be opened. Add this user to the dialout group.`;
  if (/inappropriate ioctl|is a directory/i.test(cause)) return `${path} is not a serial port.`;
  return `${path} cannot be opened: ${cause}`;
}
