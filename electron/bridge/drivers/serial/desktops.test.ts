// The branches for Windows and macOS, on lists shaped as serialport's sources for those systems build them.
import { expect, test } from 'vitest';
import { bridgeConfig, pass, startBridge, useFakeHardware } from '../../../../e2e/rigs/bridge.ts';
import { pretendPlatform } from '../../../../e2e/rigs/platform.ts';
import type { ListedPort } from '../../buses/port-list.ts';
import { DRIVERS } from '../index.ts';
import { serialDriver } from './driver.ts';

const UNO = { vendorId: '2341', productId: '0043', serialNumber: '7523', locationId: 'Port_#0001.Hub_#0001' };
const CH340 = { vendorId: '1A86', productId: '7523', friendlyName: 'USB-SERIAL CH340 (COM10)' };

function computer(platform: NodeJS.Platform) {
  pretendPlatform(platform);
  const fake = useFakeHardware();
  const listed = new Set<ListedPort>();
  const opened: string[] = [];
  const hardware = {
    ...fake,
    listPorts: async () => ({
      ports: [...listed],
      has: (name) => [...listed].some(({ path }) => path === name),
    }),
    openPort: (path, listener) => (opened.push(path), fake.openPort(path, listener)),
  };
  function plug(port: ListedPort, name = port.path) {
    listed.add(port);
    return Object.assign(fake.plugBoard(name), { unplug: () => listed.delete(port) });
  }
  return { hardware, opened, plug };
}

test('Windows finds a board by its USB id, leaves other ports alone, and lets go when it is unplugged', async () => {
  const { hardware, opened, plug } = computer('win32');
  plug({ path: 'COM1' });
  plug({ path: 'COM4', vendorId: '16C0', productId: '0483' });
  const rig = startBridge({}, hardware);
  await pass();
  const board = plug({ path: 'COM10', ...CH340 });
  await pass(1000);
  board.send('HELLO 1 pad\nBTN a 1\n');
  board.unplug();
  await pass(1000);
  expect([opened, rig.takeButtons(), rig.devices]).toEqual([['COM10'], ['+a', '-a'], []]);
});

test.each(['COM10', 'com10', 'COM10:', '\\\\.\\COM10', '//./COM10'])(
  '%s is COM10, to open or to ignore',
  async (name) => {
    const { hardware, opened, plug } = computer('win32');
    const board = plug({ path: 'COM10', ...CH340 });
    startBridge({ serial: { ignore: [name] } }, hardware);
    await pass();
    expect(opened).toEqual([]);
    const rig = startBridge({ serial: { ports: [name] } }, hardware);
    await pass();
    board.send('BTN a 1\n');
    expect([opened, rig.takeButtons()]).toEqual([['COM10'], ['+a']]);
  },
);

test('a named COM port is missing, then busy, then followed to its new number', async () => {
  const { hardware, opened, plug } = computer('win32');
  const rig = startBridge({ serial: { ports: ['COM3'] } }, hardware);
  await pass();
  expect(rig.problems()).toBe('COM3 is missing. Plug the controller in.');
  const board = plug({ path: 'COM3', ...UNO });
  board.refusal = 'Opening COM3: Access denied';
  await pass(1000);
  expect(rig.problems()).toBe('COM3 is in use by another program. Close that program.');
  board.unplug();
  plug({ path: 'COM5', ...UNO });
  await pass(1000);
  expect([opened, rig.devices]).toMatchObject([['COM3', 'COM5'], [{ id: 'COM3', state: 'connected' }]]);
});

test('macOS lists a board under its tty name, and it is opened under its cu name', async () => {
  const { hardware, opened, plug } = computer('darwin');
  plug({ path: '/dev/tty.Bluetooth-Incoming-Port' }, 'cu.Bluetooth-Incoming-Port');
  const board = plug({ path: '/dev/tty.usbmodem101', ...UNO }, 'cu.usbmodem101');
  const rig = startBridge({}, hardware);
  await pass();
  board.send('HELLO 1 pad\nBTN a 1\n');
  expect([opened, rig.takeButtons()]).toEqual([['/dev/cu.usbmodem101'], ['+a']]);
});

test('the doctor lists COM ports without opening one', async () => {
  const { hardware, opened, plug } = computer('win32');
  plug({ path: 'COM10', ...CH340 });
  plug({ path: 'COM4', ...UNO });
  const { serial } = bridgeConfig({ serial: { ports: ['com4', 'COM7'] } });
  const findings = await serialDriver.diagnose!(serial, [], hardware);
  expect(findings.map(({ level, text }) => `${level} ${text}`)).toEqual([
    'ok com4 (named in the config)',
    'fail COM7 is missing. Plug the controller in.',
    'ok COM10 (USB-SERIAL CH340 (COM10), 1a86:7523)',
  ]);
  expect(opened).toEqual([]);
});

test('ports that cannot be listed are told of, until they can', async () => {
  const { hardware } = computer('win32');
  const { listPorts } = hardware;
  hardware.listPorts = () => Promise.reject(new Error('blocked by policy'));
  const rig = startBridge({}, hardware);
  await pass();
  expect(rig.problems()).toBe('The serial ports cannot be listed: blocked by policy');
  hardware.listPorts = listPorts;
  await pass(1000);
  expect(rig.devices).toEqual([]);
});

test.each([
  ['linux', ['gpio', 'sensor'], ['GPIO', 'I2C', 'ports', 'phones']],
  ['win32', [], ['ports', 'phones']],
  ['darwin', [], ['ports', 'phones']],
] as const)(
  "a Pi's config on %s misses %j, and the doctor speaks of %j",
  async (platform, missed, checks) => {
    const { hardware } = computer(platform);
    const changes = { gpio: { enabled: true }, sensor: { enabled: true } };
    const rig = startBridge(changes, hardware);
    await pass(100);
    expect(rig.devices.map(({ kind }) => kind).sort()).toEqual(missed);
    const config = bridgeConfig(changes);
    const findings = await Promise.all(DRIVERS.map((one) => one.diagnose!(config[one.id], [], hardware)));
    expect(findings.flat().map(({ name }) => name)).toEqual(checks);
  },
);
