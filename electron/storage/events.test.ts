import * as fs from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { say } from '../../apps/kit/say.ts';
import { disk } from '../../e2e/rigs/cut-disk.ts';
import { knockoutPlan } from '../../e2e/rigs/sample-results.ts';
import { closeAll, folder, open, read, replay } from '../../e2e/rigs/store.ts';
import { readyMatches } from '../ipc/bracket.ts';
import { openStore } from './store.ts';

vi.mock('node:fs/promises', async (original) =>
  (await import('../../e2e/rigs/cut-disk.ts')).withPlug(await original()),
);

const event = 'fair';
const rules = { name: 'Fair', turnSeconds: 60, prizes: {} };
const plan = knockoutPlan('connect4', ['ANN', 'BOB', 'CAT', 'DAN']);

async function openFair() {
  const store = await open();
  await store.ask('startEvent', { event, rules });
  return store;
}

function playNext(store) {
  const [{ id, seats }] = readyMatches(store.state().tournament);
  return store.ask('matchResult', {
    tournament: 'cup',
    match: id,
    result: { runId: id, players: seats, winner: seats[0] },
  });
}

describe('an event', () => {
  test('has boards of its own, and leaves the everyday boards and saved games as they were', async () => {
    const store = await open();
    await store.score('old', 500, { initials: 'OLD', replay });
    await store.progress('saved', { score: 8, replay });
    await store.flush();
    const before = store.state();

    await store.ask('startEvent', { event, rules });
    expect(store.state()).toMatchObject({ event: rules, scores: {}, saves: {}, records: {} });
    expect(store.heard.at(-1).state).toEqual(store.state());
    await store.progress('turn', { event, score: 900, replay: { ...replay, events: 'D' } });
    expect(store.board()).toEqual(['??? 900']);
    await store.ask('resetScores', { event, game: undefined });
    await store.score('later', 40, { event });

    await store.ask('endEvent', { event });
    expect(store.state()).toEqual(before);
    await closeAll();
    const restarted = await open();
    expect(restarted.state()).toEqual(before);
    const [past, everyday] = await restarted.allResults();
    expect(past).toMatchObject({
      event: { name: 'Fair', ended: expect.any(String) },
      boards: { 2048: [{ score: 40 }] },
    });
    expect(everyday.boards).toEqual(before.scores);
  });

  test('numbers each result once, across games, deletions and power cuts', async () => {
    const store = await openFair();
    await store.progress('first', { event, score: 4 });
    expect((await store.score('second', 9, { event, game: 'flappy' })).number).toBe(2);
    expect((await store.score('first', 8, { event })).number).toBe(1);
    expect((await store.score('nothing', 0, { event })).number).toBeUndefined();
    await store.ask('deleteScore', { event, game: 'flappy', id: 'second' });

    const restarted = await open();
    expect((await restarted.score('third', 2, { event, game: 'flappy' })).number).toBe(3);
    expect((await restarted.ask('findResult', { event, number: 3 })).found).toEqual({
      game: 'flappy',
      id: 'third',
    });
    expect((await restarted.ask('findResult', { event, number: 2 })).found).toBeUndefined();
  });

  test('keeps a picture, with the number as its initials', async () => {
    const store = await openFair();
    await store.score('turn', 8, { event });
    await store.score('turn', 8, { event, picture: 'frog' });
    await store.score('turn', 12, { event });
    const signed = [{ initials: '001', picture: 'frog', number: 1, score: 12 }];
    expect((await open()).state().scores[2048]).toMatchObject(signed);
    await closeAll();
    expect((await open()).state().scores[2048]).toMatchObject(signed);
  });

  test('is all one day on a box with no clock, so a power cut does not empty today', async () => {
    await (await openFair()).score('morning', 50, { event });
    await closeAll();
    const quiet = { send: () => undefined, setNotice: () => undefined, log: () => undefined };
    const store = await openStore({
      ...quiet,
      folder,
      now: () => new Date(0),
      clock: { isRight: () => false },
    });
    const { rank } = await store.answer({ type: 'score', game: '2048', event, runId: 'noon', score: 20 });
    await store.close();
    expect(rank.today).toEqual({ place: 2, of: 2, gap: 30 });
  });

  test('that the box does not have takes no score, and says so', async () => {
    const store = await open();
    const { refusal } = await store.score('run', 5, { event: 'unknown' });
    expect([say(refusal), store.board()]).toEqual(['This box has no such event.', []]);
  });
});

describe('the config file’s event', () => {
  async function boot(configured) {
    await closeAll();
    const store = await open();
    await store.followConfig(configured);
    return store;
  }

  test('starts once, and what the operator changes or ends stays so until the file changes', async () => {
    const configured = { name: 'Fair', turnSeconds: 30, prizes: { flappy: [5, 0, 0] } };
    let store = await boot(configured);
    const { id } = store.state().event;
    await store.score('turn', 8, { event: id });
    const prizes = { flappy: [7, 0, 0], sumo: [9, 0, 0] };
    await store.ask('changeEvent', { event: id, rules: { name: 'Renamed', turnSeconds: 45, prizes } });
    const written = read('events.json');
    store = await boot(configured);
    expect([read('events.json'), store.board()]).toEqual([written, ['??? 8']]);

    store = await boot({ name: 'Fair', prizes: { flappy: [6, 0, 0] } });
    expect(store.state().event).toMatchObject({
      id,
      turnSeconds: null,
      prizes: { ...prizes, flappy: [6, 0, 0] },
    });
    await store.ask('endEvent', { event: id });
    expect((await boot({ name: 'Fair' })).state().event).toBeNull();
  });

  test('ends with its name, and carries on when the name comes back', async () => {
    const first = await boot({ name: 'Spring' });
    await first.score('turn', 8, { event: first.state().event.id });
    expect((await boot({ name: 'Summer' })).board()).toEqual([]);
    expect((await boot({})).state().event).toBeNull();
    expect((await boot({ name: 'Spring' })).board()).toEqual(['??? 8']);
  });

  test('with no name, leaves the operator’s event running and sets its turn', async () => {
    await openFair();
    expect((await boot({ turnSeconds: 20 })).state().event).toMatchObject({ id: event, turnSeconds: 20 });
  });
});

test('a page of a board can be today’s alone, or the one around an entry', async () => {
  const store = await open();
  await Promise.all(Array.from({ length: 20 }, (_, at) => store.score(`run${at}`, 100 - at)));
  await closeAll();
  const aged = read('scores.json').replace(/("id":"run0".*?"date":")\d{4}/, '$12001');
  for (const name of ['scores.json', 'scores.copy.json']) fs.writeFileSync(`${folder}/${name}`, aged);
  const restarted = await open();
  const page = async (more) => (await restarted.ask('scorePage', { from: 0, count: 7, ...more })).page;
  expect(await page({ around: 'run6' })).toMatchObject({ from: 0, total: 20 });
  expect(await page({ around: 'run12' })).toMatchObject({ from: 9, total: 20 });
  expect(await page({ around: 'run12', today: true })).toMatchObject({ from: 8, total: 19 });
});

test('an event’s entrants take its next numbers once, and their tries keep them', async () => {
  const store = await openFair();
  await store.score('first', 10, { event });
  const start = { plan: { ...plan, entrants: [{ initials: '001', picture: 'cat' }, { initials: 'BOB' }] } };
  await Promise.all([store.ask('startTournament', start), store.ask('startTournament', start)]);
  expect(store.state().tournament.entrants).toEqual([
    { initials: '002', picture: 'cat', number: 2 },
    { initials: 'BOB', number: 3 },
  ]);
  await store.progress('try', { event, score: 4, number: 2 });
  expect((await store.score('try', 20, { event, initials: '002', picture: 'cat', number: 2 })).number).toBe(
    2,
  );
  expect((await store.score('next', 30, { event })).number).toBe(4);
});

test('one tournament is open at a time, and ending its event puts it away', async () => {
  const store = await openFair();
  await store.ask('startTournament', { plan });
  await playNext(store);
  await store.ask('startTournament', { plan: { ...plan, id: 'other' } });
  expect(store.state().tournament.id).toBe('other');
  // This is how a request comes again after a reconnection.
  await store.ask('showTournament', { tournament: 'cup', shown: true });
  await store.ask('startTournament', { plan });
  expect(Object.keys(store.state().tournament.results)).toHaveLength(1);
  await store.ask('settings', { settings: { blockedInitials: ['BOB'] } });
  expect(store.state().tournament.entrants[1].initials).toBe('***');
  await store.ask('endEvent', { event });
  expect(store.state().tournament).toBeNull();
  expect((await store.ask('podium', { event })).podium.tournaments).toHaveLength(2);
});

test('no finished match or turn is lost, at whichever step the power goes', async () => {
  let cuts = 0;
  for (let isCut = true; isCut; cuts++) {
    fs.rmSync(folder, { recursive: true });
    const store = await openFair();
    await store.ask('startTournament', { plan });
    disk.stepsLeft = cuts;
    const first = await playNext(store);
    const turn = await store.score('turn', 8, { event, picture: 'cat' });
    const second = await playNext(store);
    await closeAll();
    isCut = disk.stepsLeft < 0;
    disk.stepsLeft = Infinity;

    const restarted = await open();
    expect(restarted.notices()).toEqual([]);
    const played = Object.keys(restarted.state().tournament.results).length;
    expect(played).toBeGreaterThanOrEqual(Number(first.durable) + Number(second.durable));
    if (turn.durable) expect(restarted.board()).toEqual(['005 8']);
    if (!isCut) expect([first, turn, second].map(({ durable }) => durable)).toEqual([true, true, true]);
    await closeAll();
  }
  expect(cuts).toBeGreaterThan(20);
});
