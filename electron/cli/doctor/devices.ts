// The checks of GPIO, the sensor and the serial ports. The probes' own words say what to try.
import { accessSync, constants, statSync } from 'node:fs';
import type { Probe, probePorts } from '../../bridge/probes.ts';
import { missingProblem, openProblem } from '../../bridge/serial/problems.ts';
import { codeOf } from '../../system/errors.ts';
import type { Finding } from './finding.ts';

/** `probe` is unset for a part that the config switches off; `section` is where. */
export function checkPart(name: string, section: string, probe: Probe | undefined): Finding[] {
  if (!probe) return [{ name, level: 'ok', text: `switched off under [${section}] in the config` }];
  const { found, isExpected, problems } = probe;
  if (found || isExpected) {
    const faults = problems.map((text): Finding => ({ name, level: 'fail', text }));
    return found ? [{ name, level: 'ok', text: found }, ...faults] : faults;
  }
  const fix = `None is needed if the box lacks this part; enabled = false under [${section}] says so.`;
  return problems.map((text) => ({ name, level: 'note', text, fix }));
}

/** Asks the file system only, since opening a port resets many boards. */
function accessProblem(path: string): string | undefined {
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
    return statSync(path).isCharacterDevice()
      ? undefined
      : `${path} is not a serial port. Correct the config.`;
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? missingProblem(path) : openProblem(path, error);
  }
}

export function checkPorts(named: string[], { ports, problems }: ReturnType<typeof probePorts>): Finding[] {
  const name = 'ports';
  const usable = (path: string, about: string): Finding => {
    const problem = accessProblem(path);
    return { name, level: problem ? 'fail' : 'ok', text: problem ?? `${path} (${about})` };
  };
  const findings: Finding[] = [
    ...named.map((path) => usable(path, 'named in the config')),
    ...ports
      .filter(({ path }) => !named.includes(path))
      .map(({ path, usbId, product = 'USB', isProbed }): Finding => {
        if (isProbed) return usable(path, `${product}, ${usbId}`);
        const fix = `If it is a controller, add ports = ["${path}"] under [serial] in the config.`;
        return { name, level: 'note', text: `${path} (${product}, ${usbId}) is left alone.`, fix };
      }),
    ...problems.map((text): Finding => ({ name, level: 'fail', text })),
  ];
  const fix = 'If the box has one, try another USB cable: some carry only power.';
  return findings.length > 0
    ? findings
    : [{ name, level: 'note', text: 'No USB serial controller is plugged in.', fix }];
}
