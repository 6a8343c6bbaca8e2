import { expect, test } from 'vitest';
import { checkDisplay, checkGroups } from './computer.ts';
import { checkPart, checkPorts } from './devices.ts';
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
  const levels = (probe: Parameters<typeof checkPart>[2]) =>
    checkPart('GPIO', 'gpio', probe).map(({ level }) => level);
  expect(levels({ isExpected: false, problems: ['none'] })).toEqual(['note']);
  expect(levels({ isExpected: true, problems: ['none'] })).toEqual(['fail']);
  expect(levels({ found: 'chip', isExpected: false, problems: ['stuck'] })).toEqual(['ok', 'fail']);
});

test("B05: brltty's theft fails, and an unknown board is named harmlessly", () => {
  const port = {
    path: '/dev/ttyACM7',
    usbId: '239a:80f4',
    product: 'Pi\u001bco',
    socket: '1-1',
    plugIn: '',
    isProbed: false,
  };
  const lines = checkPorts([], { ports: [port], problems: ['brltty may have taken it'] }).map(formatFinding);
  expect(lines[0]).toMatch(
    /^note +ports +\/dev\/ttyACM7 \(Pi co, 239a:80f4\).*\n +Fix: .*ports = \["\/dev\/ttyACM7"\]/,
  );
  expect(lines[1]).toMatch(/^FAIL +ports +brltty/);
});
