import { expect, it, vi } from 'vitest';
import { settingsSchema } from '../../electron/ipc/settings.ts';
import { createRequests } from '../platform/requests.ts';
import { syncWithHost } from './host-sync.ts';
import { createKioskStore } from './store.ts';

const defaults = settingsSchema.parse({});

function connect(scores = {}, pressing = () => undefined) {
  const [sent, listeners] = [[], []];
  const link = { send: (each) => sent.push(each), subscribe: (each) => listeners.push(each), start() {} };
  const hear = (message) => listeners.forEach((listener) => listener(message));
  const store = createKioskStore([]);
  const sync = syncWithHost(link, createRequests(link), store, {
    act: vi.fn(),
    releaseAll: vi.fn(),
    phones: { pressing },
  });
  const snapshot = () =>
    hear({
      type: 'snapshot',
      state: {
        settings: defaults,
        scores,
        box: { keyboard: { layout: 'pc', keys: [] } },
        devices: [],
        notices: [],
      },
    });
  snapshot();
  function answer(at, changed, more = { durable: true }) {
    if (changed) hear({ type: 'update', state: { settings: { ...defaults, ...changed } } });
    hear({ type: 'ack', ticket: sent[at].ticket, ...more });
  }
  return { ...sync, sent, hear, snapshot, answer, state: store.getState };
}

it('shows a setting at once, sends only that, and lets no older answer undo it', async () => {
  const page = connect();
  const first = page.changeSettings({ volume: 6 });
  void page.changeSettings({ volume: 5 });
  expect(page.sent.map(({ settings }) => settings)).toEqual([{ volume: 6 }, { volume: 5 }]);
  page.answer(0, { volume: 6 });
  await first;
  expect(page.state().settings.volume).toBe(5);
});

it('keeps a change that a restarted host has not heard of, and sends it again', () => {
  const page = connect();
  void page.changeSettings({ muted: true });
  page.snapshot();
  expect([page.state().settings.muted, page.sent.length]).toEqual([true, 2]);
});

it('takes back a refused preference and says why, leaving the others', async () => {
  const page = connect();
  const refused = page.changePreference('my-game', 'big', 'x');
  void page.changePreference('my-game', 'speed', 'fast');
  expect(page.sent[1]).toMatchObject({ type: 'preference', game: 'my-game', key: 'speed', value: 'fast' });
  page.answer(0, undefined, { durable: false, refusal: 'Too long' });
  await refused;
  expect(page.state().settings.preferences).toEqual({ 'my-game.speed': 'fast' });
  expect(page.state().toast).toEqual({ text: 'Too long' });
});

it('moves the entry of a run in progress up its board', () => {
  const page = connect({ flappy: [{ id: 'top' }, { id: 'next' }, { id: 'run' }] });
  page.hear({ type: 'entry', game: 'flappy', index: 1, entry: { id: 'run', score: 9 } });
  expect(page.state().scores.flappy).toEqual([{ id: 'top' }, { id: 'run', score: 9 }, { id: 'next' }]);
});

it('keeps a choice that a phone made on the page, though the host has not stored it', async () => {
  let seat = 1;
  const { changePreference, state, hear, sent } = connect({}, () => seat);
  const choose = async (value) => {
    const answered = changePreference('2048', 'speed', value);
    hear({ type: 'ack', ticket: sent.at(-1).ticket, durable: false });
    await answered;
    return state().settings.preferences;
  };
  expect(await choose('fast')).toEqual({ '2048.speed': 'fast' });
  seat = undefined;
  expect(await choose('slow')).toEqual({});
});
