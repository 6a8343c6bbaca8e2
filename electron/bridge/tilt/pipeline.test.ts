import { expect, test } from 'vitest';
import { bridgeConfig, pass, startBridge, useFakeHardware } from '../../../e2e/rigs/bridge.ts';

async function sketch() {
  const hardware = useFakeHardware();
  const board = hardware.plugBoard('ttyACM0');
  const serial = { ports: [board.path] };
  const rig = startBridge({ serial }, hardware);
  await pass();
  const send = (line: string, waitMs = 0) => (board.send(`${line}\n`), pass(waitMs));
  return { hardware, rig, send, serial };
}

test.each([
  ['0 0 1000', 0, 0],
  ['-500 0 866', 1, 0],
  ['500.0 0 866.03', -1, 0],
  ['0 -500 866', 0, 1],
  ['-276 0 961', 0.5, 0],
  ['-30 30 999', 0, 0],
  ['-1000 0 0', 1, 0],
  ['0 0 0', 0, 0],
])('a lone ACC %s is its full tilt at once', async (reading, x, y) => {
  const { rig, send } = await sketch();
  await send(`ACC ${reading}`);
  expect(rig.tilt()).toEqual({ x, y });
});

test('the last of a burst is reached though no sample follows it', async () => {
  const { rig, send } = await sketch();
  await send('ACC 0 0 1000\nACC 500 0 866\nACC -276 0 961', 120);
  expect(rig.tilt()).toEqual({ x: 0.5, y: 0 });
});

test.each([5, 10, 20])(
  'a sketch that sends %i a second gets full tilt from its first dipped line',
  async (hertz) => {
    const { rig, send } = await sketch();
    for (let count = 0; count < 5; count++) await send('ACC 0 0 1000', 1000 / hertz);
    await send('ACC -500 0 866');
    expect(rig.tilt()).toEqual({ x: 1, y: 0 });
  },
);

test('a box that rests tilted, its reading wavering, sends no stream of actions', async () => {
  const { rig, send } = await sketch();
  for (let count = 0; count < 500; count++) await send(`ACC ${-278 + (count % 9) - 4} 0 961`, 10);
  expect(rig.actions.filter(({ type }) => type === 'tilt').length).toBeLessThanOrEqual(2);
});

test('recentring, sensitivity and the dead zone apply at once, to their own player', async () => {
  const { rig, send, serial } = await sketch();
  await send('ACC -276 0 961\nACC -276 0 961 2');
  const { players } = bridgeConfig().tilt;
  const defaults = players[1];
  rig.bridge.configure(
    bridgeConfig({ serial, tilt: { players: { ...players, 1: { ...defaults, neutral: [-276, 0, 961] } } } }),
  );
  expect([rig.tilt(1)?.x, rig.tilt(2)?.x]).toEqual([0, 0.5]);
  const keen = { ...defaults, fullTiltDegrees: 20, deadZoneDegrees: 0 };
  rig.bridge.configure(bridgeConfig({ serial, tilt: { players: { ...players, 2: keen } } }));
  expect([rig.tilt(1)?.x, rig.tilt(2)?.x]).toEqual([0.5, 0.8]);
});

test('a sensor lying level does not fight another that is tipped', async () => {
  const { hardware, rig, send } = await sketch();
  hardware.addSensor(0x18);
  await pass(5200);
  await send('ACC -276 0 961', 1000);
  expect([rig.devices.length, rig.tilt()]).toEqual([2, { x: 0.5, y: 0 }]);
});

test('watching starts with the last sample, which a quiet sketch would never repeat', async () => {
  const { rig, send } = await sketch();
  await send('ACC -276 0 961', 1000);
  rig.bridge.watch([]);
  expect(rig.readings).toMatchObject([{ kind: 'acceleration', player: 1, milliG: [-276, 0, 961] }]);
});

test("a sketch's GYR lines steer before its accelerometer shows the turn, and keep a shake out", async () => {
  const { rig, send } = await sketch();
  const stream = async (count: number, lines: (index: number) => string) => {
    for (let index = 0; index < count; index++) await send(lines(index), 10);
  };
  await stream(700, () => 'GYR 0 0 0\nACC 0 0 1000');
  await stream(100, (index) => `GYR 0 0 0\nACC ${index % 20 < 10 ? 400 : -400} 0 1000`);
  expect(rig.actions.filter((action) => action.type === 'tilt' && action.x !== 0)).toEqual([]);
  await stream(8, () => 'GYR 0 200 0\nACC 0 0 1000');
  expect(rig.tilt()?.x).toBeCloseTo(0.5, 1);
});

const DIPPED = [-276, 0, 961] as const;

test('two sensors of one player, held differently, each have their own level', async () => {
  const { hardware, rig, send, serial } = await sketch();
  hardware.addSensor(0x18).lie(0, -500, 866);
  await send('ACC -276 0 961', 5300);
  const sensors = { lis3dh: { neutral: [0, -500, 866] as const }, [serial.ports[0]!]: { neutral: DIPPED } };
  rig.bridge.configure(bridgeConfig({ serial, tilt: { sensors } }));
  await pass(500);
  expect(rig.tilt()).toEqual({ x: 0, y: 0 });
  expect(rig.devices.flatMap((device) => device.sensors)).toMatchObject([
    { neutral: DIPPED },
    sensors.lis3dh,
  ]);
});

test('a controller given to another player takes its buttons and its old calibration along', async () => {
  const { rig, send, serial } = await sketch();
  const { players } = bridgeConfig().tilt;
  const stored = { ...players, 1: { ...players[1], mounting: { right: '-x', up: '+z' } as const } };
  await send('ACC -276 0 961\nBTN a 1');
  const sensors = { [serial.ports[0]!]: { player: 4 as const } };
  rig.bridge.configure(bridgeConfig({ serial, tilt: { players: stored, sensors } }));
  await send('BTN a 0\nBTN b 1\nBTN b 1 3');
  expect([rig.tilt(1)?.x, rig.tilt(4)?.x]).toEqual([0, -0.5]);
  expect(rig.takeButtons()).toEqual(['+a', '-a', '+b/4', '+b/3']);
});

test("the config file's mounting wins over a sensor's own", async () => {
  const { rig, send, serial } = await sketch();
  const sensors = { [serial.ports[0]!]: { mounting: { right: '-x', up: '+z' } as const } };
  await send('ACC -276 0 961');
  rig.bridge.configure(bridgeConfig({ serial, tilt: { sensors } }));
  expect(rig.tilt()?.x).toBe(-0.5);
  rig.bridge.configure(bridgeConfig({ serial, tilt: { sensors, fixedMountings: [1] } }));
  expect(rig.tilt()?.x).toBe(0.5);
});

test('levelling holds until it is switched off, and leaves a sensor that comes later on its calibration', async () => {
  const { rig, send } = await sketch();
  await send('ACC -276 0 961', 500);
  rig.bridge.level(true);
  await send('ACC -276 0 961 2', 500);
  expect([rig.tilt(1)?.x, rig.tilt(2)?.x]).toEqual([0, 0.5]);
  await send('ACC 0 0 1000', 500);
  expect(rig.tilt(1)?.x).toBe(-0.5);
  rig.bridge.level(false);
  expect(rig.tilt(1)?.x).toBe(0);
});

test('levelling averages the noise out, and recentring replaces it', async () => {
  const { rig, send, serial } = await sketch();
  for (let count = 0; count < 100; count++) await send(`ACC ${count % 2 ? -226 : -326} 0 961`, 10);
  rig.bridge.level(true);
  await send('ACC -276 0 961', 500);
  expect(rig.tilt()?.x).toBe(0);
  rig.bridge.configure(
    bridgeConfig({ serial, tilt: { sensors: { [serial.ports[0]!]: { neutral: [0, 0, 999] } } } }),
  );
  expect(rig.tilt()?.x).toBe(0.5);
});
