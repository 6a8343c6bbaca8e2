import { expect, test } from 'vitest';
import { bridgeConfig, useFakeHardware } from '../../../e2e/rigs/bridge.ts';
import { serialDriver } from '../../bridge/drivers/serial/driver.ts';
import { findingsOf, type Probe } from '../../bridge/finding.ts';
import { checkDisplay, checkGroups } from './computer.ts';
import { formatFinding } from './finding.ts';

const GROUPS = 'dialout:x:20:pi\nvideo:x:44:\ngpio:x:993:pi\ni2c:x:994:\n';
const pi = (...groupIds: number[]) => ({ name: 'pi', isRoot: false, groupIds });

test('groups: names the command, or says that logging in again is all that is left', () => {
  expect(checkGroups(pi(20), GROUPS, false)).toMatchObject({
    level: 'note',
    text: 'pi is not in gpio,i2c.',
    fix: 'Run "sudo usermod -aG i2c pi", then log in again.',
  });
  expect(checkGroups(pi(20, 994), GROUPS, false).fix).toMatch(/^Log in again/);
  expect(checkGroups(pi(20, 993, 994), GROUPS, false).level).toBe('ok');
  expect(checkGroups(pi(20, 993, 994), GROUPS, true)).toMatchObject({
    level: 'fail',
    text: 'pi is not in video.',
  });
});

test('display: an installed box needs a screen, not a desktop', () => {
  expect(checkDisplay({ isBox: true, screens: ['card1-HDMI-A-1'] }).level).toBe('ok');
  expect(checkDisplay({ isBox: true, desktop: 'X11, :10', screens: [] }).level).toBe('fail');
});

test('a missing part fails only where it is expected, and a fault in a present one always does', () => {
  const levels = (probe: Probe) => findingsOf('GPIO', 'gpio', probe).map(({ level }) => level);
  expect(levels({ found: [], isExpected: false, problems: ['none'] })).toEqual(['note']);
  expect(levels({ found: [], isExpected: true, problems: ['none'] })).toEqual(['fail']);
  expect(levels({ found: ['chip'], isExpected: false, problems: ['stuck'] })).toEqual(['ok', 'fail']);
});

test('a port that brltty has taken fails, and an unknown board is named harmlessly', async () => {
  const hardware = useFakeHardware();
  hardware.plugBoard('ttyACM7', { usbId: '16c0:0483' });
  hardware.write('sys/bus/usb/devices/1-1/product', 'USB\u001bSerial');
  hardware.plugBoard('ttyUSB0', { usbId: '1a86:7523', socket: '1-2' }).detach();
  const lines = (await serialDriver.diagnose!(bridgeConfig().serial, [], hardware)).map(formatFinding);
  expect(lines[0]).toMatch(
    /^note +ports .*ttyACM7 \(USB Serial, 16c0:0483\).*\n +Fix: .*ports = \[".*ttyACM7"\]/,
  );
  expect(lines[1]).toMatch(/^FAIL +ports .*brltty/);
});
