// Controllers that print the lines of docs/protocol.md on a serial port.
import { accessSync, constants, statSync } from 'node:fs';
import { say } from '../../../../apps/kit/say.ts';
import { codeOf } from '../../../system/errors.ts';
import type { Driver } from '../../driver.ts';
import type { Finding } from '../../finding.ts';
import { type SerialConfig, serialSchema } from './config.ts';
import { listProblem, missingProblem, openProblem, portlessProblem } from './problems.ts';
import { startSerial } from './serial.ts';
import { type Survey, surveyPorts } from './survey.ts';
import { mayProbe, resolvePath, type UsbPort } from './usb.ts';

const name = 'ports';

/** Asks the file system only, since opening a port resets many boards. */
function accessProblem(path: string, { has }: Survey): string | undefined {
  // A COM port is no file, and any user may open it.
  if (process.platform === 'win32') return has(path) ? undefined : say(missingProblem(path));
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
    return statSync(path).isCharacterDevice()
      ? undefined
      : `${path} is not a serial port. Correct the config.`;
  } catch (error) {
    return say(codeOf(error) === 'ENOENT' ? missingProblem(path) : openProblem(path, error));
  }
}

function checkAccess(path: string, about: string, survey: Survey): Finding {
  const problem = accessProblem(path, survey);
  return { name, level: problem ? 'fail' : 'ok', text: problem ?? `${path} (${about})` };
}

function checkUsbPort(port: UsbPort, config: SerialConfig, survey: Survey): Finding {
  const { path, usbId, product = 'USB' } = port;
  if (mayProbe(port, config)) return checkAccess(path, `${product}, ${usbId}`, survey);
  const fix = `If it is a controller, add ports = ["${path}"] under [serial] in the config.`;
  return { name, level: 'note', text: `${path} (${product}, ${usbId}) is left alone.`, fix };
}

function checkPorts(config: SerialConfig, survey: Survey): Finding[] {
  const named = config.ports.map(resolvePath);
  const findings = [
    ...config.ports.map((path) => checkAccess(path, 'named in the config', survey)),
    ...survey.usbPorts
      .filter(({ path }) => !named.includes(resolvePath(path)))
      .map((port) => checkUsbPort(port, config, survey)),
    ...survey.portlessBoards
      .filter((board) => mayProbe(board, config))
      .map(({ usbId }): Finding => ({ name, level: 'fail', text: say(portlessProblem(usbId)) })),
  ];
  if (findings.length > 0) return findings;
  const fix = 'If the box has one, try another USB cable: some carry only power.';
  return [{ name, level: 'note', text: 'No USB serial controller is plugged in.', fix }];
}

export const serialDriver: Driver<'serial', typeof serialSchema> = {
  id: 'serial',
  config: serialSchema,
  diagnose: (config, _, hardware) =>
    surveyPorts(hardware).then(
      (survey) => checkPorts(config, survey),
      (error: unknown) => [{ name, level: 'fail', text: say(listProblem(error)) }],
    ),
  start: startSerial,
};
