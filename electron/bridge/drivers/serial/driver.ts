// Controllers that print the lines of docs/protocol.md on a serial port.
import { accessSync, constants, statSync } from 'node:fs';
import { say } from '../../../../apps/kit/say.ts';
import { codeOf } from '../../../system/errors.ts';
import type { Driver } from '../../driver.ts';
import type { Finding } from '../../finding.ts';
import { type SerialConfig, serialSchema } from './config.ts';
import { missingProblem, openProblem, portlessProblem } from './problems.ts';
import { startSerial } from './serial.ts';
import { listPortlessBoards, listUsbPorts, mayProbe, type UsbPort } from './usb.ts';

const name = 'ports';

/** Asks the file system only, since opening a port resets many boards. */
function accessProblem(path: string): string | undefined {
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
    return statSync(path).isCharacterDevice()
      ? undefined
      : `${path} is not a serial port. Correct the config.`;
  } catch (error) {
    return say(codeOf(error) === 'ENOENT' ? missingProblem(path) : openProblem(path, error));
  }
}

function checkAccess(path: string, about: string): Finding {
  const problem = accessProblem(path);
  return { name, level: problem ? 'fail' : 'ok', text: problem ?? `${path} (${about})` };
}

function checkUsbPort(port: UsbPort, config: SerialConfig): Finding {
  const { path, usbId, product = 'USB' } = port;
  if (mayProbe(port, config)) return checkAccess(path, `${product}, ${usbId}`);
  const fix = `If it is a controller, add ports = ["${path}"] under [serial] in the config.`;
  return { name, level: 'note', text: `${path} (${product}, ${usbId}) is left alone.`, fix };
}

export const serialDriver: Driver<'serial', typeof serialSchema> = {
  id: 'serial',
  config: serialSchema,
  async diagnose(config, _, { root }) {
    const ports = listUsbPorts(root);
    const findings = [
      ...config.ports.map((path) => checkAccess(path, 'named in the config')),
      ...ports.filter(({ path }) => !config.ports.includes(path)).map((port) => checkUsbPort(port, config)),
      ...listPortlessBoards(ports, root)
        .filter((board) => mayProbe(board, config))
        .map(({ usbId }): Finding => ({ name, level: 'fail', text: say(portlessProblem(usbId)) })),
    ];
    if (findings.length > 0) return findings;
    const fix = 'If the box has one, try another USB cable: some carry only power.';
    return [{ name, level: 'note', text: 'No USB serial controller is plugged in.', fix }];
  },
  start: startSerial,
};
