import { describe, expect, test } from 'vitest';
import { bridgeConfig, pass, startBridge, useFakeHardware } from '../../../../e2e/rigs/bridge.ts';
import { EMPTY_BOARD } from '../../../../firmware-protocol/output.ts';

async function namedPort() {
  const hardware = useFakeHardware();
  const board = hardware.plugBoard('ttyACM0', { serial: 'A1' });
  const rig = startBridge({ serial: { ports: [board.path] } }, hardware);
  await pass();
  const send = (text: string) => (board.send(text), pass());
  return { hardware, board, rig, send };
}

describe('a named port', () => {
  test('needs no greeting, and is opened once though the scan sees it too', async () => {
    const { board, rig, send } = await namedPort();
    await send('BTN a 1\r\nbtn  A\t0\nBTN b 1 2\nCOL 7\n');
    await pass(3_600_000 / 100);
    expect(rig.actions).toEqual([
      { type: 'device', id: board.path, connected: true },
      { type: 'button', player: 1, control: 'a', pressed: true },
      { type: 'button', player: 1, control: 'a', pressed: false },
      { type: 'button', player: 2, control: 'b', pressed: true },
      { type: 'column', player: 1, column: 7 },
    ]);
    expect([board.opens, rig.devices.length]).toEqual([1, 1]);
  });

  test('a press typed again without its release still counts', async () => {
    const { rig, send } = await namedPort();
    await send('BTN a 1\nBTN a 1\nBTN a 0\nBTN a 0\n');
    expect(rig.takeButtons()).toEqual(['+a', '-a', '+a', '-a']);
  });

  test('a stick that trembles at the threshold presses once, and lets go before it presses the opposite', async () => {
    const { rig, send } = await namedPort();
    await send([400, 510, 490, 520, 310, 505].map((x) => `JOY ${x} 0\n`).join(''));
    expect(rig.takeButtons()).toEqual(['+right']);
    await send('JOY -600 900\nJOY 0 0\n');
    expect(rig.takeButtons()).toEqual(['-right', '+up', '+left', '-up', '-left']);
  });

  test('the heartbeat mends a lost press and a lost release, and leaves the stick alone', async () => {
    const { rig, send } = await namedPort();
    await send('BTN a 1\nJOY -900 0\nHELD a\nHELD b\nHELD b\n');
    expect(rig.takeButtons()).toEqual(['+a', '+left', '-a', '+b']);
  });

  test('a missing one is a problem until it appears', async () => {
    const hardware = useFakeHardware();
    const rig = startBridge({ serial: { ports: [`${hardware.root}/dev/ttyACM0`] } }, hardware);
    await pass(5000);
    expect(rig.problems()).toMatch(/ttyACM0 is missing/);
    hardware.plugBoard('ttyACM0');
    await pass(1000);
    expect([rig.devices[0]?.state, rig.problems()]).toEqual(['connected', '']);
  });

  test('when its path vanishes its controls are released and its tilt is zeroed', async () => {
    const { board, rig, send } = await namedPort();
    await send('BTN left 1\nACC -500 0 866\n');
    board.unplug();
    await pass(1000);
    expect(rig.actions.slice(-3)).toEqual([
      { type: 'button', player: 1, control: 'left', pressed: false },
      { type: 'tilt', player: 1, x: 0, y: 0 },
      { type: 'device', id: board.path, connected: false, players: [1] },
    ]);
  });

  test('when the heartbeat stops LEFT is released, and the port is reopened once', async () => {
    const { board, rig, send } = await namedPort();
    await send('BTN left 1\nHELD left\n');
    await pass(1400);
    expect(rig.takeButtons()).toEqual(['+left']);
    await pass(200);
    expect(rig.takeButtons()).toEqual(['-left']);
    await pass(60_000);
    expect([board.opens, rig.devices[0]?.state]).toEqual([2, 'waiting']);
    expect(rig.problems()).toMatch(/gone silent/);
    await send('HELD\n');
    expect([rig.devices[0]?.state, rig.problems()]).toEqual(['connected', '']);
  });

  test('it is followed when it comes back under another name', async () => {
    const { hardware, board, rig } = await namedPort();
    board.unplug();
    await pass(1000);
    const again = hardware.plugBoard('ttyACM1', { serial: 'A1' });
    await pass(1000);
    again.send('BTN a 1\n');
    await pass();
    expect([rig.takeButtons(), rig.problems(), rig.devices.length]).toEqual([['+a'], '', 1]);
  });

  test('a new config reopens nothing that it still names, and closes what it does not', async () => {
    const { board, rig } = await namedPort();
    rig.bridge.configure(bridgeConfig({ serial: { ports: [board.path], scan: false } }));
    await pass(2000);
    expect(board.opens).toBe(1);
    rig.bridge.configure(bridgeConfig({ serial: { scan: false } }));
    await pass();
    expect([board.listener, rig.devices]).toEqual([undefined, []]);
  });
});

describe('discovery', () => {
  async function scanning(serial = {}) {
    const hardware = useFakeHardware();
    const rig = startBridge({ serial }, hardware);
    async function plug(...args: Parameters<typeof hardware.plugBoard>) {
      const board = hardware.plugBoard(...args);
      await pass(1000);
      return board;
    }
    return { hardware, rig, plug };
  }

  test('silence, junk and half a line after the reset make no press and no reopening', async () => {
    const { rig, plug } = await scanning();
    const board = await plug('ttyACM0');
    await pass(3000);
    for (const bytes of [
      '\xff\x00\xf8BTN a 1\n',
      'N left 1\n',
      'BTN ri',
      'HELLO 1 x\n',
      'HELLO 1 pad\nBTN u',
      'p 1\n',
    ]) {
      board.send(bytes);
    }
    await pass(60_000);
    expect([rig.takeButtons(), board.opens]).toEqual([['+up'], 1]);
    expect(rig.devices).toEqual([
      { id: 'usb:2341:0043:1-1', kind: 'serial', name: 'pad', state: 'connected', droppedLines: 3 },
    ]);
  });

  test('ttyACM0 comes back as ttyACM1 under the same id', async () => {
    const { rig, plug } = await scanning();
    for (const tty of ['ttyACM0', 'ttyACM1']) {
      const board = await plug(tty, { serial: 'A1' });
      board.send('HELLO 1 pad\n');
      await pass();
      board.unplug();
    }
    await pass(2000);
    const id = 'usb:2341:0043:A1';
    expect(rig.actions).toEqual(
      [true, false, true, false].map((connected) => ({
        type: 'device',
        id,
        connected,
        ...(!connected && { players: [] }),
      })),
    );
  });

  test.each([
    ['Error: Device or resource busy, cannot open', /in use by another program/],
    ['Error: Permission denied, cannot open', /dialout/],
  ])('a port that answers "%s" is retried, quietly at first', async (refusal, advice) => {
    const { hardware, rig } = await scanning();
    const board = Object.assign(hardware.plugBoard('ttyACM0'), { refusal });
    await pass(2000);
    expect(rig.problems()).toBe('');
    await pass(20_000);
    expect(rig.problems()).toMatch(advice);
    board.refusal = '';
    await pass(1000);
    board.send('HELLO 1 pad\n');
    await pass();
    expect([rig.devices[0]?.state, rig.problems()]).toEqual(['connected', '']);
  });

  test('a CH340 whose port lasts 50 ms points to brltty, until it is unplugged', async () => {
    const { hardware, rig } = await scanning();
    await pass(980);
    const board = hardware.plugBoard('ttyUSB0', { usbId: '1a86:7523' });
    await pass(50);
    board.detach();
    await pass(4000);
    expect(rig.problems()).toMatch(/1a86:7523.*apt remove brltty/);
    board.unplug();
    await pass(1000);
    expect(rig.devices).toEqual([]);
  });

  test('a board that never greets is opened once per plug-in, and presses nothing', async () => {
    const { rig, plug } = await scanning();
    const board = await plug('ttyACM0');
    await pass(60_000);
    expect([board.opens, board.listener, rig.problems()]).toEqual([1, undefined, '']);
    board.unplug();
    const again = await plug('ttyACM0');
    await pass(1000);
    again.send('BTN a 1\n');
    await pass(60_000);
    expect([again.opens, rig.actions]).toEqual([1, []]);
    expect(rig.problems()).toMatch(/HELLO 1/);
  });

  test('only known ids are probed, and never what is ignored by path, id or serial number', async () => {
    const hardware = useFakeHardware();
    const boards = [
      { usbId: 'dead:beef' },
      {},
      { usbId: '0403:6001' },
      { serial: 'Ab12' },
      { usbId: 'cafe:0001' },
    ].map((usb, index) => hardware.plugBoard(`ttyACM${index}`, { ...usb, socket: `1-${index}` }));
    startBridge(
      { serial: { usbIds: ['cafe:0001'], ignore: [boards[1]!.path, '0403:6001', 'AB12'] } },
      hardware,
    );
    await pass(5000);
    expect(boards.map(({ opens }) => opens)).toEqual([0, 0, 0, 0, 1]);
  });

  test('twins are two players and keep their seats; another sketch joins player 1', async () => {
    const { rig, plug } = await scanning();
    async function join(tty: string, socket: string, name: string) {
      const board = await plug(tty, { socket });
      board.send(`HELLO 1 ${name}\nBTN a 1\nBTN a 0\n`);
      await pass();
      return board;
    }
    const twins = [await join('ttyACM0', '1-1', 'pad'), await join('ttyACM1', '1-2', 'pad')];
    await join('ttyACM2', '1-3', 'board');
    expect(rig.takeButtons()).toEqual(['+a', '-a', '+a/2', '-a/2', '+a', '-a']);
    twins.forEach((twin) => twin.unplug());
    await pass(1000);
    await join('ttyACM0', '1-2', 'pad');
    await join('ttyACM1', '1-1', 'pad');
    expect(rig.takeButtons()).toEqual(['+a/2', '-a/2', '+a', '-a']);
  });

  test('four boards with one sketch are four players, and each says whom it played for when it goes', async () => {
    const { rig, plug } = await scanning();
    const boards = [];
    for (const index of [1, 2, 3, 4]) {
      boards.push(await plug(`ttyACM${index}`, { socket: `1-${index}` }));
      boards.at(-1)!.send('HELLO 1 pad\nBTN a 1\n');
    }
    await pass();
    expect(rig.takeButtons()).toEqual(['+a', '+a/2', '+a/3', '+a/4']);
    boards[2]!.unplug();
    await pass(1000);
    expect(rig.actions.at(-1)).toMatchObject({ type: 'device', connected: false, players: [3] });
  });

  test('clones that share a serial number are two devices, and a control is held until both let go', async () => {
    const { rig, plug } = await scanning();
    const first = await plug('ttyUSB0', { serial: 'same' });
    const second = await plug('ttyUSB1', { serial: 'same', socket: '1-2' });
    for (const board of [first, second]) board.send('HELLO 1 pad\nBTN left 1 1\n');
    await pass();
    rig.takeButtons();
    first.unplug();
    await pass(1000);
    expect(rig.takeButtons()).toEqual([]);
    second.send('BTN left 0 1\n');
    await pass();
    expect(rig.takeButtons()).toEqual(['-left']);
  });

  test('a controller that comes late is shown the latest picture, but drops no old disc', async () => {
    const { rig, plug } = await scanning();
    rig.bridge.output({ kind: 'board', cells: '1'.repeat(42), winning: [] });
    rig.bridge.output(EMPTY_BOARD);
    rig.bridge.output({ kind: 'drop', column: 3 });
    const board = await plug('ttyACM0');
    board.send('HELLO 1 board\nHAS board drop\n');
    await pass();
    board.send(`OK ${board.written.slice(-3)}`);
    await pass(5000);
    expect(board.written).toContain(`BOARD ${'0'.repeat(42)}`);
    expect(board.written).not.toMatch(/BOARD 1|DROP/);
  });
});
