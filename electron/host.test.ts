import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createHost } from './host.ts';

const replay = { version: 1, seed: 7, options: {}, events: 'left*3 up' };
const press = { type: 'button', player: 1, control: 'a', pressed: true };
let dataDir;
let hosts;

beforeEach(() => {
  dataDir = mkdtempSync(join(tmpdir(), 'tiltbox-host-'));
  hosts = [];
});
afterEach(async () => {
  for (const host of hosts) await host.close();
  rmSync(dataDir, { recursive: true });
});

async function start({ config = '', powerOff = async () => {} } = {}) {
  const configFile = join(dataDir, 'tiltbox.toml');
  writeFileSync(configFile, config);
  const bridge = {
    configure: vi.fn(),
    watch: vi.fn(),
    level: vi.fn(),
    output: vi.fn(),
    close: async () => {},
  };
  const log = vi.fn();
  let devices;
  const host = await createHost({ configFile, dataDir, serialPorts: [], powerOff, log }, (_, listener) => {
    devices = listener;
    return bridge;
  });
  hosts.push(host);
  return { host, bridge, devices, log };
}

function connect(host, { greet = true } = {}) {
  const heard = [];
  const state = {};
  let listener;
  const leave = host.attach({
    send(message) {
      heard.push(message);
      Object.assign(state, message.state);
    },
    subscribe(latest) {
      listener = latest;
      return () => (listener = undefined);
    },
  });
  const say = (message) => listener?.(message);
  if (greet) say({ type: 'hello' });
  const notice = (id) => state.notices.find((notice) => notice.id === id)?.text;
  return { heard, state, say, leave, notice };
}

test('a page hears nothing until it says hello, and no press from before', async () => {
  const { host, devices } = await start();
  const page = connect(host, { greet: false });
  devices.action(press);
  expect(page.heard).toEqual([]);
  page.say({ type: 'hello' });
  expect(page.heard.map(({ type }) => type)).toEqual(['snapshot']);
  devices.action(press);
  page.leave();
  devices.action(press);
  expect(page.heard.slice(1)).toEqual([{ type: 'action', action: press }]);
});

test('a new page is told the devices and the tilt already held', async () => {
  const { host, devices } = await start();
  const held = { type: 'tilt', player: 1, x: 0.5, y: 0 };
  const pad = { id: 'pad', kind: 'serial', name: 'Pad', state: 'connected', droppedLines: 0 };
  devices.devices([pad]);
  for (const action of [held, { ...held, player: 2 }, { ...held, player: 2, x: 0 }]) devices.action(action);
  const page = connect(host);
  expect(page.state.devices).toEqual([pad]);
  expect(page.heard.slice(1)).toEqual([{ type: 'action', action: held }]);
});

test('watching ends when the page leaves or reloads', async () => {
  const { host, bridge, devices } = await start();
  const [watcher, other] = [connect(host), connect(host)];
  const reading = { kind: 'pin', device: 'gpio', pin: 5, pressed: true };
  for (const end of [() => watcher.say({ type: 'hello' }), watcher.leave]) {
    watcher.say({ type: 'watch', on: true });
    expect(bridge.watch).toHaveBeenLastCalledWith(expect.any(Array));
    devices.reading(reading);
    expect(watcher.heard.at(-1)).toEqual({ type: 'reading', reading });
    end();
    expect(bridge.watch).toHaveBeenLastCalledWith(null);
  }
  expect(other.heard).toHaveLength(1);
});

test('a score is in both copies, and on the page, before its ack', async () => {
  const { host } = await start();
  const atAck = await new Promise((resolve) => {
    let scores;
    host.attach({
      send(message) {
        scores = message.state?.scores ?? scores;
        if (message.type !== 'ack') return;
        const read = (name) => JSON.parse(readFileSync(join(dataDir, name), 'utf8')).data;
        resolve({ message, views: [scores, read('scores.json'), read('scores.copy.json')] });
      },
      subscribe(say) {
        say({ type: 'hello' });
        say({ type: 'score', ticket: 9, game: 'flappy', runId: 'r1', score: 12, replay: { version: 5 } });
        return () => {};
      },
    });
  });
  const first = { place: 1, of: 1 };
  expect(atAck.message).toEqual({
    type: 'ack',
    ticket: 9,
    durable: true,
    rank: { allTime: first, today: first },
  });
  for (const view of atAck.views) expect(view).toMatchObject({ flappy: [{ initials: '???', score: 12 }] });
});

test('scores, records, saves, settings and wiring are there after a restart', async () => {
  const { host, bridge } = await start();
  const page = connect(host);
  const pins = [{ pin: 5, control: 'a', player: 1 }];
  page.say({ type: 'score', ticket: 1, game: 'jumper', runId: 'r1', score: 40, initials: 'ZOE', replay });
  page.say({ type: 'save', game: '2048', saved: { runId: 'r2', replay } });
  page.say({ type: 'settings', settings: { volume: 2 } });
  page.say({ type: 'wiring', wiring: { wizard: 'done', pins } });
  expect(bridge.configure.mock.lastCall[0].pins).toContainEqual(pins[0]);
  expect(page.state.box.wiring.wizard).toBe('done');
  await host.close();
  expect(connect((await start()).host).state).toMatchObject({
    scores: { jumper: [{ id: 'r1', initials: 'ZOE', score: 40 }] },
    records: { jumper: replay },
    saves: { 2048: { runId: 'r2', replay } },
    settings: { volume: 2 },
    box: { wiring: { wizard: 'done', pins } },
  });
});

test('bad messages do nothing, and are logged once', async () => {
  const { host, bridge, log } = await start();
  const overheard = vi.fn();
  const page = connect(host);
  host.onPageMessage(overheard);
  log.mockClear();
  page.say({ type: 'save', game: '../x', saved: null });
  page.say({ type: 'score', ticket: 1, game: 'flappy', runId: 'r', score: 3, initials: '=A1' });
  const typed = fc.record({
    type: fc.constantFrom('score', 'save', 'output', 'deleteScore'),
    game: fc.anything(),
  });
  fc.assert(
    fc.property(fc.oneof(fc.anything(), typed), (junk) => void page.say(junk)),
    { seed: 1, numRuns: 500 },
  );
  expect(overheard).not.toHaveBeenCalled();
  expect(log).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('(game: '));
  const output = { kind: 'drop', column: 4 };
  page.say({ type: 'output', output });
  expect(bridge.output).toHaveBeenCalledExactlyOnceWith(output);
  expect(overheard).toHaveBeenCalledOnce();
});

test('shutdown writes everything first, and a refusal is a notice', async () => {
  let saveAtPowerOff;
  const powerOff = async () => {
    saveAtPowerOff = readFileSync(join(dataDir, 'save-2048.json'), 'utf8');
    throw new Error('not allowed.');
  };
  const page = connect((await start({ powerOff })).host);
  page.say({
    type: 'save',
    game: '2048',
    saved: { runId: 'last', replay: { ...replay, events: 'up '.repeat(3e5) } },
  });
  page.say({ type: 'shutdown' });
  await expect.poll(() => page.notice('shutdown')).toBe('Cannot shut down: not allowed.');
  expect(saveAtPowerOff).toContain('"runId":"last"');
});

test('a broken config and a missing skins folder are notices', async () => {
  expect(connect((await start({ config: '[gpoi]' })).host).notice('config')).toMatch(/line 1/);
  const page = connect((await start({ config: '[display]\nskins = "tiles"' })).host);
  expect(page.notice('skins')).toMatch(/There is no folder .*tiles/);
});

test('a game’s asset files are listed and served, at the released addresses too, and new ones are picked up', async () => {
  mkdirSync(join(dataDir, 'skins/old'), { recursive: true });
  for (const name of ['2.png', '131072.PNG', 'a #1.jpg', 'Thumbs.db'])
    writeFileSync(join(dataDir, 'skins', name), name);
  const { host } = await start();
  const page = connect(host);
  expect(page.state.assets.skins.map(({ name }) => name)).toEqual(['131072.PNG', '2.png', 'a #1.jpg']);
  expect(page.state.skins).toEqual({ 2: '/skins/2.png', 131072: '/skins/131072.png' });
  expect(page.notice('skins')).toMatch(/old is skipped, because it is not a file/);
  expect(String(await host.readAsset('/skins/131072.png'))).toBe('131072.PNG');
  expect(String(await host.readAsset(page.state.assets.skins[2].url.split('?')[0]))).toBe('a #1.jpg');
  expect(await host.readAsset('/files/skins/Thumbs.db')).toBeUndefined();

  writeFileSync(join(dataDir, 'skins/4.png'), '');
  await expect.poll(() => page.state.skins[4]).toBe('/skins/4.png');
});

test('a wiring patch adds to what is stored, and null forgets it all', async () => {
  const page = connect((await start()).host);
  page.say({ type: 'wiring', wiring: { wizard: 'done', tilt: { 1: { deadZoneDegrees: 4 } } } });
  page.say({ type: 'patchWiring', patch: { sensors: { lis3dh: { player: 3 } } } });
  await expect
    .poll(() => page.state.box.wiring)
    .toEqual({
      wizard: 'done',
      tilt: { 1: { deadZoneDegrees: 4 } },
      sensors: { lis3dh: { player: 3 } },
    });
  page.say({ type: 'wiring', wiring: null });
  await expect.poll(() => page.state.box.wiring).toEqual({});
});

test('levelling ends when the page that asked for it reloads or leaves', async () => {
  const { host, bridge } = await start();
  const page = connect(host);
  page.say({ type: 'level', on: true });
  page.say({ type: 'hello' });
  page.say({ type: 'level', on: true });
  page.leave();
  expect(bridge.level.mock.calls.flat()).toEqual([true, false, true, false]);
});

test('a box that has not been set up has the controls that its controller names, until a joystick shows itself', async () => {
  const { host, devices: bridge } = await start();
  const { state, say } = connect(host);
  const microbit = { id: 'm', kind: 'serial', name: 'm', state: 'connected', controls: ['a', 'b'] };
  const tipping = { controls: ['a', 'b'], tiltMenus: true };
  bridge.devices([microbit]);
  bridge.action(press);
  expect(state.box).toMatchObject(tipping);
  bridge.action({ ...press, control: 'left' });
  expect(state.box.tiltMenus).toBe(false);

  for (const other of [{ kind: 'gamepad' }, { kind: 'serial' }]) {
    bridge.devices([microbit, { ...other, id: 'other', state: 'connected' }]);
    expect(state.box.tiltMenus).toBe(false);
    bridge.devices([microbit]);
    expect(state.box).toMatchObject(tipping);
  }
  say({ type: 'wiring', wiring: { controls: ['up', 'down', 'left', 'right', 'a'] } });
  await expect.poll(() => state.box.tiltMenus).toBe(false);
});

test('a new page takes the box over, one that comes back gives way, and a script takes nothing', async () => {
  const { host, devices } = await start();
  const open = (page) => {
    const opened = connect(host, { greet: false });
    opened.say({ type: 'hello', page });
    return opened;
  };
  const pages = [open('new'), open('new'), open('back'), open(undefined)];
  devices.action(press);
  expect(pages.map(({ heard }) => heard.map(({ type }) => type).join())).toEqual([
    'snapshot,replaced',
    'snapshot,action',
    'snapshot,replaced',
    'snapshot,action',
  ]);
  pages[0].say({ type: 'score', ticket: 1, game: 'flappy', runId: 'last', score: 3 });
  await expect.poll(() => pages[0].heard.at(-1)).toMatchObject({ type: 'ack', durable: true });
  pages[1].leave();
  expect(open('back').heard.map(({ type }) => type)).toEqual(['snapshot']);
});
