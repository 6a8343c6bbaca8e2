// The real serialport on real pseudo-terminals, and the built `tiltbox monitor`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openPort } from '../electron/bridge/buses/serial.ts';
import { startBridge } from './rigs/bridge.ts';
import { plugIn } from './rigs/pty.ts';

/** Whatever is plugged into this computer is left alone. */
const ONLY_NAMED_PORTS = '[serial]\nscan = false\n[gpio]\nenabled = false\n[sensor]\nenabled = false\n';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-serial-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function pty(path = join(scratch(), 'tty')) {
  const plugged = await plugIn(path);
  onTestFinished(plugged.unplug);
  return plugged;
}

function bridgeOn(path: string) {
  const rig = startBridge({
    serial: { ports: [path], scan: false },
    gpio: { enabled: false },
    sensor: { enabled: false },
  });
  return Object.assign(rig, {
    reaches: (state: string) => expect.poll(() => rig.devices[0]?.state).toBe(state),
  });
}

function monitor(args: string[], config = ONLY_NAMED_PORTS) {
  const folder = scratch();
  writeFileSync(join(folder, 'tiltbox.toml'), config);
  const where = ['--config', join(folder, 'tiltbox.toml'), '--data', folder];
  const child = spawn(process.execPath, ['dist/node/tiltbox.js', 'monitor', ...where, ...args]);
  const run = { out: '', errors: '', exited: once(child, 'close'), stop: () => child.kill('SIGINT') };
  child.stdout.on('data', (text) => (run.out += text));
  child.stderr.on('data', (text) => (run.errors += text));
  onTestFinished(() => void child.kill('SIGKILL'));
  return run;
}

test('a port removed in a flood reports its loss by itself, with no write or scan to find it out', async () => {
  const board = await pty();
  const heard = { bytes: 0, losses: 0 };
  const port = await openPort(board.path, {
    bytes: ({ length }) => (heard.bytes += length),
    lost: () => heard.losses++,
  });
  board.write('ACC -500 0 866\n'.repeat(500_000));
  await expect.poll(() => heard.bytes).toBeGreaterThan(0);
  await board.unplug();
  await expect.poll(() => heard.losses).toBe(1);
  await port.close();
});

test('each time it comes back it is picked up, and no descriptor is left behind', async () => {
  const path = join(scratch(), 'tty');
  const rig = bridgeOn(path);
  const descriptors = [];
  for (let round = 0; round < 3; round++) {
    const board = await pty(path);
    await rig.reaches('connected');
    board.write(`BTN left 1\n${'ACC -500 0 866\n'.repeat(500_000)}`);
    await expect.poll(() => rig.tilt()?.x).toBe(1);
    await board.unplug();
    await rig.reaches('missing');
    expect([rig.takeButtons(), rig.tilt()]).toEqual([['+left', '-left'], { x: 0, y: 0 }]);
    descriptors.push(readdirSync('/proc/self/fd').length);
  }
  await expect.poll(() => readdirSync('/proc/self/fd').length).toBeLessThanOrEqual(descriptors[0]!);
});

test('8 MiB with no newline is one dropped line, as is one byte too many, and the next is read', async () => {
  const board = await pty();
  const rig = bridgeOn(board.path);
  await rig.reaches('connected');
  board.write(`BTN b 1${' '.repeat(8 << 20)}\n${'BTN b 1'.padEnd(129)}\r\n${'BTN b 1'.padEnd(128)}x\n`);
  board.write(`${'BTN a 1'.padEnd(128)}\r\n`);
  await expect.poll(() => rig.actions.at(-1)).toMatchObject({ control: 'a' });
  expect(rig.takeButtons()).toEqual(['+a']);
  await expect.poll(() => rig.devices[0]?.droppedLines).toBe(3);
});

test('a port that another program holds is named, and opened once it lets go', async () => {
  const board = await pty();
  const other = await openPort(board.path, { bytes: () => undefined, lost: () => undefined });
  const rig = bridgeOn(board.path);
  await expect.poll(rig.problems).toMatch(/in use by another program/);
  await other.close();
  await rig.reaches('connected');
  await expect.poll(board.received).toContain('WHO');
});

test('a file that is no port is called that', async () => {
  const path = join(scratch(), 'notes.txt');
  writeFileSync(path, 'BTN a 1\n');
  await expect.poll(bridgeOn(path).problems).toBe(`${path} is not a serial port.`);
});

test('monitor --json prints each action, and lets go when stopped', async () => {
  const board = await pty();
  const run = monitor(['--json', '--serial', board.path]);
  await expect.poll(() => run.out).toContain('connected');
  board.write('junk\nBTN left 1\nACC -276 0 961\n');
  await expect.poll(() => run.out).toContain('"x":0.5');
  run.stop();
  expect([await run.exited, run.errors]).toEqual([
    [0, null],
    `tiltbox: ${board.path}: dropped "junk": it is an unknown kind of line\n`,
  ]);
  expect(run.out.trim().split('\n')).toEqual([
    `{"type":"device","id":"${board.path}","connected":true}`,
    '{"type":"button","player":1,"control":"left","pressed":true}',
    '{"type":"tilt","player":1,"x":0.5,"y":0}',
    '{"type":"button","player":1,"control":"left","pressed":false}',
    '{"type":"tilt","player":1,"x":0,"y":0}',
    `{"type":"device","id":"${board.path}","connected":false,"players":[1]}`,
  ]);
});

test('monitor names a missing port once, waits for it, and prints in words', async () => {
  const path = join(scratch(), 'tty');
  const run = monitor(['--serial', path]);
  await expect.poll(() => run.errors).toContain(path);
  const board = await pty(path);
  await expect.poll(() => run.out).toContain('connected');
  board.write('BTN start 1 2\n');
  await expect.poll(() => run.out).toContain('player 2  start pressed\n');
  expect(run.errors).toBe(`tiltbox: ${path} is missing. Plug the controller in.\n`);
});

test('monitor fails on a bad config, naming the line', async () => {
  const run = monitor([], '[serial]\nscann = false\n');
  expect([await run.exited, run.errors]).toEqual([
    [1, null],
    expect.stringMatching(/^tiltbox: .*line 2.*\n$/),
  ]);
});

test.each([
  [['--baud', '9600'], 'baud = 57600\n', '9600'],
  [[], 'baud = 57600\n', '57600'],
])(
  'monitor %j with %j runs the port at %s, and says which lines it drops and why',
  async (flags, key, speed) => {
    const board = await pty();
    const run = monitor(
      ['--json', '--serial', board.path, ...flags],
      ONLY_NAMED_PORTS.replace('\n', `\n${key}`),
    );
    await expect.poll(() => run.out).toContain('"connected":true');
    expect(execFileSync('stty', ['-F', board.path, 'speed'], { encoding: 'utf8' }).trim()).toBe(speed);
    board.write('BTN \x1b fire\r\nBTN a 1*00\rX: -4.90 Y: 0.00 Z: 8.49 m/s^2\r');
    await expect.poll(() => run.out).toContain('"type":"tilt"');
    await expect
      .poll(() => run.errors)
      .toMatch(/dropped "BTN \? fire": it is not plain ASCII.*\n.*"BTN a 1\*00": its checksum/);
  },
);
