import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { say } from '../../apps/kit/say.ts';
import { settingsSchema } from '../../electron/ipc/settings.ts';
import { createInput } from '../platform/input/input.ts';
import { createLoop } from '../platform/loop.ts';
import { createKioskStore } from '../state/store.ts';
import { createGames } from './games.ts';
import { loadedGameOf } from './kit-game.ts';

/** Each `point` scores, each `tick` only counts, and `end` ends the game. */
const rules = {
  start: () => ({ score: 0, ticks: 0, over: false }),
  step: (state, event) =>
    ({
      point: { ...state, score: state.score + 1 },
      tick: { ...state, ticks: state.ticks + 1 },
      end: { ...state, over: true },
    })[event],
  status: ({ score, over }) => ({ score, ranked: score, over, winner: over ? 2 : undefined }),
  isEvent: (text) => ['point', 'tick', 'end'].includes(text),
};
const choices = [{ key: 'level', label: 'Level', values: [{ value: 'easy' }, { value: 'hard' }] }];

function boxWith({ isRealTime = false, controls = ['up', 'a', 'b', 'start'], ...traits } = {}) {
  const heard = [];
  const game = {};
  const module = {
    rules,
    choices,
    play(run, cabinet) {
      Object.assign(game, { run, cabinet });
      return {
        press: (control, player) => heard.push(`${player} ${control}`),
        playerLeft: (player) => heard.push(`${player} left on ${store.getState().screen}`),
        column: (column) => heard.push(`column ${column}`),
        tick: isRealTime ? () => run.send('tick') : undefined,
        dispose: () => heard.push('disposed'),
      };
    },
    ...traits,
  };
  const store = createKioskStore([
    { id: 'toy', title: 'Toy', load: async () => loadedGameOf(module) },
    { id: 'broken', title: 'Broken', load: () => Promise.reject(new Error('no such file')) },
  ]);
  const host = { scores: {}, saves: {}, records: {}, assets: {}, settings: settingsSchema.parse({}) };
  store.setState({ ...host, gameId: 'toy', hostConnected: true });
  const input = createInput({ box: () => ({ controls }), commit: (change) => change() });
  const [requests, messages] = [[], []];
  const services = {
    store,
    input,
    loop: createLoop((frame) => setTimeout(() => frame(performance.now()), 17)),
    link: { send: (message) => messages.push(message) },
    request: async (request) => (requests.push(request), { durable: true }),
    sound: () => undefined,
    go: (screen) => store.setState({ screen }),
    toast: (text) => store.setState({ toast: { text } }),
  };
  const games = createGames(services, () => 77);
  return {
    ...services,
    games,
    game,
    heard,
    requests,
    messages,
    screen: () => store.getState().screen,
    session: () => store.getState().session,
    ticks: () => game.run.state().ticks,
    button: (control, pressed, player = 1) => input.act({ type: 'button', player, control, pressed }, 'host'),
    async launch(request = {}) {
      const result = games.launch({ gameId: 'toy', ...request });
      await vi.advanceTimersByTimeAsync(0);
      return { result };
    },
  };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('a launch', () => {
  it('plays with the seed and options given, and resolves to the result once the player leaves', async () => {
    const box = boxWith();
    const { result } = await box.launch({ seed: 5, options: { level: 'hard' } });
    expect([box.screen(), box.game.run.seed, box.game.run.options]).toEqual([
      'playing',
      5,
      { level: 'hard' },
    ]);
    for (const event of ['point', 'point', 'end']) box.game.run.send(event);
    expect(box.screen()).toBe('gameover');
    box.session().sign('ZIB');
    box.games.quit('scoreboard');
    expect(await result).toMatchObject({ end: 'over', score: 2, ranked: 2, winner: 2, initials: 'ZIB' });
    expect(box.requests).toContainEqual(expect.objectContaining({ score: 2, initials: 'ZIB' }));
    expect([box.screen(), box.session(), box.heard]).toEqual(['scoreboard', undefined, ['disposed']]);
  });

  it('has the host level the box for a game that asks, until it is left', async () => {
    const box = boxWith({ levelsAtStart: true });
    await box.launch();
    box.games.quit();
    expect(box.messages.filter(({ type }) => type === 'level').map(({ on }) => on)).toEqual([true, false]);
  });

  it('fills in a seed and the default options', async () => {
    const box = boxWith();
    await box.launch();
    expect([box.game.run.seed, box.game.run.options]).toEqual([77, { level: 'easy' }]);
  });

  it('stores the score of a run that is quit or restarted, each as its own entry', async () => {
    const box = boxWith();
    const { result } = await box.launch({ options: { level: 'hard' } });
    box.game.run.send('point');
    box.games.restart();
    const { end, runId } = await result;
    expect([end, box.game.run.options, box.game.run.status().score]).toEqual(['left', { level: 'hard' }, 0]);
    expect(box.session().runId).not.toBe(runId);
    expect(box.requests).toContainEqual(expect.objectContaining({ type: 'score', runId, score: 1 }));
  });

  it('hands a restart the record that has just been set', async () => {
    const box = boxWith({ seedFor: (_, record) => record?.replay.seed });
    await box.launch({ seed: 9 });
    box.game.run.send('point');
    box.games.start();
    expect(box.game.cabinet.record).toMatchObject({ score: 1, replay: { events: 'point' } });
    expect(box.game.run.seed).toBe(9);
  });

  it('ends at the time limit, not counting pauses, and the score stands', async () => {
    const box = boxWith();
    const { result } = await box.launch({ timeLimit: 5 });
    box.game.run.send('point');
    await vi.advanceTimersByTimeAsync(4000);
    box.games.pause();
    await vi.advanceTimersByTimeAsync(60_000);
    box.go('playing');
    await vi.advanceTimersByTimeAsync(500);
    expect(box.screen()).toBe('playing');
    await vi.advanceTimersByTimeAsync(1000);
    expect(box.screen()).toBe('gameover');
    box.games.quit();
    expect(await result).toMatchObject({ end: 'timeUp', ranked: 1 });
  });

  it('carries a saved run on under its own id', async () => {
    const box = boxWith();
    await box.launch({
      saved: { runId: 'old', replay: { version: 1, seed: 3, options: {}, events: 'point*4' } },
    });
    expect([box.session().runId, box.game.run.status().score]).toEqual(['old', 4]);
  });

  it('says so if the saved run is damaged, and asks for no change to it', async () => {
    const box = boxWith();
    const saved = { runId: 'old', replay: { version: 1, seed: 3, options: {}, events: 'nonsense' } };
    const { result } = await box.launch({ saved });
    expect([(await result).end, box.screen(), box.requests]).toEqual(['failed', 'start', []]);
    expect(say(box.store.getState().toast.text)).toContain('damaged');
  });

  it.each(['broken', 'unlisted'])('of a game that is %s fails by name, back to the menu', async (gameId) => {
    const box = boxWith();
    const { result } = await box.launch({ gameId });
    expect([(await result).end, box.screen()]).toEqual(['failed', 'menu']);
    expect(say(box.store.getState().toast.text).toLowerCase()).toContain(gameId);
  });

  it('keeps the score of a game that crashes', async () => {
    const box = boxWith();
    const { result } = await box.launch();
    box.game.run.send('point');
    box.game.cabinet.fail(new Error('bang'));
    expect(await result).toMatchObject({ end: 'failed', ranked: 1 });
    expect(box.requests).toContainEqual(expect.objectContaining({ type: 'score', score: 1 }));
  });
});

describe('players', () => {
  it.each([
    [undefined, ['2 a'], true],
    [4, ['4 a'], false],
  ])('in a game for %s, player 4 presses as %j', async (players, heard, isHeldAsTwo) => {
    const box = boxWith({ players });
    await box.launch();
    box.button('a', true, 4);
    box.session().play.press('a', 4);
    expect([box.heard, box.game.cabinet.held(2, 'a')]).toEqual([heard, isHeldAsTwo]);
  });

  it('who are not in the launch hold and tilt nothing', async () => {
    const box = boxWith({ players: 4 });
    await box.launch({ players: [2] });
    for (const player of [1, 2]) box.input.act({ type: 'tilt', player, x: 1, y: 0 }, 'host');
    expect([1, 2].map((player) => box.game.cabinet.tilt(player).x)).toEqual([0, 1]);
  });

  it('reach a game that hears only `column`', async () => {
    const box = boxWith();
    await box.launch();
    box.session().play.controllerEvent({ type: 'column', player: 1, column: 6 });
    expect(box.heard).toEqual(['column 6']);
  });
});

describe('a real-time game', () => {
  it.each([
    [true, [2], 'paused', ['2 left on paused']],
    [true, [], 'playing', []],
    [false, [2], 'playing', ['2 left on playing']],
  ])('(%s) whose controller for %j is unplugged is %s', async (isRealTime, players, screen, heard) => {
    const box = boxWith({ isRealTime });
    await box.launch();
    box.input.act({ type: 'device', id: 'stick', connected: false, players }, 'host');
    expect([box.screen(), box.heard]).toEqual([screen, heard]);
  });

  it('pauses when the host, and so the controls, go away', async () => {
    const box = boxWith({ isRealTime: true });
    await box.launch();
    box.store.setState({ hostConnected: false });
    expect(box.screen()).toBe('paused');
  });

  it('counts in after a pause, or until the player presses', async () => {
    const box = boxWith({ isRealTime: true });
    await box.launch();
    for (const press of [false, true]) {
      box.games.pause();
      const before = box.ticks();
      box.go('playing');
      await vi.advanceTimersByTimeAsync(500);
      expect([box.ticks(), box.store.getState().standstill]).toEqual([before, 2]);
      if (press) box.button('up', true);
      await vi.advanceTimersByTimeAsync(press ? 50 : 700);
      expect(box.ticks()).toBeGreaterThan(before);
    }
  });

  it('stands still while the only button is held to pause, and goes on if it is let go', async () => {
    const box = boxWith({ isRealTime: true, controls: ['a'] });
    await box.launch();
    box.input.focus(() => ({ mode: 'realtime', press: () => undefined }));
    box.button('a', true);
    await vi.advanceTimersByTimeAsync(350);
    const before = box.ticks();
    await vi.advanceTimersByTimeAsync(1000);
    expect([before > 10, box.ticks()]).toEqual([true, before]);
    box.button('a', false);
    await vi.advanceTimersByTimeAsync(100);
    expect(box.ticks()).toBeGreaterThan(before);
  });
});
