// What real boards and sensor libraries print, through the whole bridge.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pass, startBridge, useFakeHardware } from '../../../../e2e/rigs/bridge.ts';
import { createMessageReader } from './messages.ts';
import { createUnitScale } from './units.ts';

async function port(serial = {}, { isNamed = true, usbId = '2341:0043' } = {}) {
  const hardware = useFakeHardware();
  const board = hardware.plugBoard('ttyACM0', { usbId });
  const rig = startBridge({ serial: { ...(isNamed && { ports: [board.path] }), ...serial } }, hardware);
  await pass();
  async function send(text: string, times = 1, everyMs = 100) {
    for (let left = times; left > 0; left--) await (board.send(text), pass(everyMs));
  }
  return { board, rig, send };
}

describe('a sensor with its right side dipped by 30 degrees is full tilt, printed as', () => {
  test.each([
    ['milli-g', 'ACC -500 0 866\n'],
    ['m/s²', 'ACC -4.90 0.00 8.49\r\n'],
    ['g, ended by CR', 'ACC -0.5 0 0.866\r'],
    ['counts of 256', 'ACC -128 0 222\n\r'],
    ['counts of 16384', 'ACC -8192 0 14189\n'],
    ['a tuple', '(-512, 0, 887)\r\n'],
    ['three bare numbers', '-0.50\t0.00\t0.87\r\n'],
    ['labels', 'X: -4.90  Y: 0.00  Z: 8.49  m/s^2 \r\n'],
    ['labels in UTF-8', 'x=-4.90 y=0.00 z=8.49 m/s\xc2\xb2\n'],
    ['labels with units', 'x = -0.500 G, y = 0.000 G, z = 0.866 G\n'],
    [
      'counts and m/s² on one line',
      'X:  -8000  \tY:  0  \tZ:  13856\t\tX: -4.90 \tY: 0.00 \tZ: 8.49 m/s^2 \r\n\r\n',
    ],
    [
      'counts and m/s² in turn',
      'X:\t-2048\tY:\t0\tZ:\t3547\r\nX: \t-4.90\tY: \t0.00\tZ: \t8.49\tm/s^2 \r\nLandscape Left Front\r\n',
    ],
    [
      'acceleration, rotation and temperature',
      'Acceleration X: -4.90, Y: 0.00, Z: 8.49 m/s^2\r\nRotation X: 9.0, Y: 0.0, Z: 0.1 rad/s\r\nTemperature: 25.3 degC\r\n',
    ],
    ['a plotter’s line', 'AccelX:-4.90,AccelY:0.00,AccelZ:8.49, GyroX:9.00,GyroY:0.00,GyroZ:0.00\r\n'],
    ['registers', 'AcX = -8192 | AcY = 0 | AcZ = 14189 | Tmp = 24.1 | GyX = 900 | GyY = 0 | GyZ = 3\r\n'],
    ['both sensors’ counts', 'a/g:\t-8192\t0\t14189\t900\t0\t3\r\n'],
    ['numbers under headings', 'Gyroscope:\n900 0 3\nAccelerometer:\n-0.5 0 0.866\n'],
  ])('%s', async (_, lines) => {
    const { rig, send } = await port();
    await send(lines, 30);
    const tilts = rig.actions.filter(({ type }) => type === 'tilt');
    expect(Math.min(...tilts.map(({ x }) => x))).toBeGreaterThan(0.98);
    expect([rig.tilt().y, rig.problems(), rig.takeButtons()]).toEqual([0, '', []]);
  });
});

test.each([
  'Rotation X: 0.1, Y: 0.2, Z: 9.8 rad/s',
  'Gyro X: 1 Y: 2 Z: 900',
  'X: 1.0 Y: 2.0 Z: 9.0 rad/s',
  'X: 1.0 Y: 2.0 Z: 9.0 \xc2\xb0/s',
  'X: 21.5  Y: -3.0  Z: 40.1  uT',
  'X: 21.5 Y: -3.0 Z: 40.1 \xc2\xb5T Heading: 12',
  'gx=1 gy=2 gz=900',
  'G: 1 2 900',
  'Mag: 1, 2, 900',
  'Temperature: 21 22 23',
  '21.5 22.0 23.1 C',
  'Linear accel X: 1 Y: 2 Z: 9',
  'ypr\t10.0\t2.0\t90.0',
  'GYR 1 2',
  '12:30:45',
  '2026-12-25',
  '192.168.4.1',
  '1 2 3 4',
  'ACC 1 2 3*00',
])('%j is never taken for gravity', (line) => {
  expect(createMessageReader()(line).type).toBe('dropped');
});

test('whatever an example’s line is read as, it is never a press', () => {
  const piece = fc.constantFrom(
    ...'x y z X: Accel a g 1 -9.8 0 , ( ) = m/s^2 rad/s true up 1e9 \xff'.split(' '),
    ' ',
    ' ',
  );
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14, size: 'max' }), (pieces) => {
      const message = createMessageReader()(pieces.join(' '));
      seen.add(message.type);
      if (message.type === 'acceleration')
        expect(Math.hypot(message.x, message.y, message.z)).toBeLessThan(60_000);
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect([...seen].sort()).toEqual(['acceleration', 'blank', 'dropped']);
});

describe('the unit', () => {
  const lengths = (samples) => {
    const toMilliG = createUnitScale();
    return samples.map(([z, atMs]) => Math.round(toMilliG([0, 0, z], atMs)[2]));
  };

  test('is not changed by a fall or a knock', () => {
    expect(
      lengths([
        [1000, 0],
        [40, 10],
        [3900, 20],
        [1010, 30],
      ]),
    ).toEqual([1000, 40, 3900, 1010]);
    expect(
      lengths([
        [4096, 0],
        [41, 10],
        [4096, 20],
      ]),
    ).toEqual([1000, 10, 1000]);
  });

  test('follows a sketch that changes it', () => {
    expect(
      lengths([
        [1000, 0],
        [9.81, 1],
        [1, 2],
        [16_384, 500],
      ]),
    ).toEqual([1000, 1000, 1000, 1000]);
  });

  test('is not guessed from a sensor that has come loose', () => {
    expect(createUnitScale()([-1, -1, -1], 0)).toEqual([0, 0, 0]);
  });
});

test('a turn rate goes with the samples that follow it, until it is stale', async () => {
  const { rig, send } = await port();
  rig.bridge.watch([]);
  await send('GYR 1 2 3\nGYR 7 8 9 2\nACC 0 0 1\n', 1, 500);
  await send('ACC 0 0 1\n');
  expect(rig.readings.map(({ turnRate }) => turnRate)).toEqual([[1, 2, 3], undefined]);
});

describe('a port that sends only what cannot be read', () => {
  test.each([
    ['\x00\x80\xf8\x00x\xfe\x80\x00', /sends "\?\?\?\?x.*not 115200 baud.*9600/],
    ['ACC 0 0 1000', /sends "ACC 0 0 1000ACC.*println/],
    ['Button pressed!\n', /sends "Button pressed!".*BTN a 1/],
    ['BTN fire 1\n', /sends "BTN fire 1".*do not fit/],
    ['BTN a 1*00\n', /checksum/],
    ['Gyro X: 1 Y: 2 Z: 3\n', /not acceleration/],
  ])(
    'such as %j gets a notice with a sample and the likely cause, until it is mended',
    async (text, notice) => {
      const { rig, send } = await port();
      await send(text, 30);
      expect(rig.problems()).toMatch(notice);
      await send('\nBTN a 1\n');
      expect([rig.problems(), rig.takeButtons()]).toEqual(['', ['+a']]);
    },
  );

  test('keeps the notice if it was only being probed', async () => {
    const { rig, send } = await port({ baud: 9600 }, { isNamed: false });
    await send('\x00\xfe\xf8\n', 100);
    expect(rig.problems()).toMatch(/not 9600 baud/);
  });

  test('is not one that merely starts with half a line and a welcome', async () => {
    const { rig, send } = await port();
    await send('N a 0\nReady!\n', 1, 60_000);
    expect(rig.problems()).toBe('');
  });
});

test('a probed example sketch is told to be named in the config', async () => {
  const { rig, send } = await port({}, { isNamed: false });
  await send('X: 0.1 Y: 0.2 Z: 9.8 m/s^2\n', 70);
  expect([rig.problems(), rig.actions]).toEqual([expect.stringMatching(/name the port/), []]);
});

test('a heartbeat left over from before the reset does not cost a slow board its chance to greet', async () => {
  const { board, rig, send } = await port({}, { isNamed: false });
  await send('HELD\n', 1, 3000);
  await send('HELLO 1 slow\nBTN a 1\n', 1, 10_000);
  expect([rig.takeButtons(), board.opens]).toEqual([['+a'], 1]);
});

test.each([
  '2341:8036',
  '2341:8037',
  '2341:0042',
  '2341:0069',
  '2341:1002',
  '2341:0074',
  '10c4:ea60',
  '0d28:0204',
  '2e8a:0005',
  '239a:80f4',
])('the board %s is found with no config', async (usbId) => {
  const { rig, send } = await port({}, { isNamed: false, usbId });
  await send('HELLO 1 board\nBTN a 1\n');
  expect(rig.takeButtons()).toEqual(['+a']);
});

test('CircuitPython is sent nothing until its program has spoken, since any byte would open its prompt', async () => {
  const { board, send } = await port({}, { isNamed: false, usbId: '239a:80f4' });
  await send('Press any key to enter the REPL. Use CTRL-D to reload.\r\n', 1, 4000);
  expect(board.written).toBe('');
  await send('HELD\r\n');
  expect(board.written).toBe('WHO*50\n');
});

test('a named board that is heard before it greets as a twin leaves nothing behind for player 1', async () => {
  const hardware = useFakeHardware();
  const boards = [1, 2].map((n) => hardware.plugBoard(`ttyACM${n}`, { socket: `1-${n}` }));
  const rig = startBridge({ serial: { ports: boards.map(({ path }) => path) } }, hardware);
  await pass();
  const tipped = 'HELD a\nACC -600 0 800\n';
  boards[0].send('HELLO 1 microbit\nACC 0 0 1000\n');
  boards[1].send(`${tipped}HELLO 1 microbit\n${tipped}`);
  await pass(200);
  expect([rig.takeButtons(), rig.tilt(1).x, rig.tilt(2).x]).toEqual([['+a', '-a', '+a/2'], 0, 1]);
});

test.each(['CONTROLS', 'CONTROLS a fire', 'CONTROLS a 2'])('%j is malformed', (line) => {
  expect(createMessageReader()(line)).toEqual({ type: 'dropped', reason: 'malformed' });
});

test('a sensor that goes in the middle of a turn is level at once, and comes back as it is held', async () => {
  const { rig, send } = await port();
  await send('GYR 0 0 0\nACC -600 0 800\n', 100, 10);
  await send('GYR 400 0 0\nACC 0 0 0\n', 1, 10);
  expect(rig.tilt()).toEqual({ x: 0, y: 0 });
  await send('GYR 0 0 0\nACC 600 0 800\n', 1, 10);
  expect(rig.tilt()).toEqual({ x: -1, y: 0 });
});
