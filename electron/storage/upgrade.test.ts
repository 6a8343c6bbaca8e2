import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { readReplayFile } from './replay-file.ts';
import { disk } from '../../e2e/rigs/cut-disk.ts';
import { closeAll, folder, open, read } from '../../e2e/rigs/store.ts';

vi.mock('node:fs/promises', async (original) =>
  (await import('../../e2e/rigs/cut-disk.ts')).withPlug(await original()),
);

const PLAYED = new URL('fixtures/played', import.meta.url).pathname;

describe('a folder that the first release played on', () => {
  const data = (name) => JSON.parse(fs.readFileSync(join(PLAYED, name), 'utf8')).data;
  const wholeBoards = async (store) =>
    Object.fromEntries(
      await Promise.all(
        Object.keys(store.state().scores).map(async (game) => [
          game,
          (await store.ask('scorePage', { game, from: 0, count: 500 })).page.entries,
        ]),
      ),
    );

  test('opens whole, and no file of it changes', async () => {
    fs.cpSync(PLAYED, folder, { recursive: true });
    const store = await open();
    expect(await wholeBoards(store)).toEqual(data('scores.json'));
    expect(store.wiring()).toEqual(data('wiring.json'));
    const { saves, settings, records } = store.state();
    expect(settings).toMatchObject(data('settings.json'));
    for (const game of ['2048', 'p2048', 'connect4']) expect(saves[game]).toEqual(data(`save-${game}.json`));
    const ghost = `replay-jumper-${data('scores.json').jumper[0].id}.json`;
    expect(await readReplayFile(join(folder, ghost))).toEqual({ game: 'jumper', replay: records.jumper });
    expect(records.jumper).toEqual(data(ghost));
    await store.close();
    for (const name of fs.readdirSync(folder))
      expect(read(name)).toBe(fs.readFileSync(join(PLAYED, name), 'utf8'));
  });

  test('loses nothing acknowledged, at whichever step of its first changes the power goes', async () => {
    const { runId, replay: saved } = data('save-2048.json');
    const from = saved.events.lastIndexOf(' ');
    const tail = { from, events: `${saved.events.slice(from)} H` };
    let cuts = 0;
    for (let isCut = true; isCut; cuts++) {
      fs.rmSync(folder, { recursive: true });
      fs.cpSync(PLAYED, folder, { recursive: true });
      const store = await open();
      disk.stepsLeft = cuts;
      const scored = await store.score('new', 1, { game: 'connect4' });
      const moved = await store.progress(runId, { tail });
      const running = await store.progress('running', { game: 'marble', score: 3, resumable: false });
      const wasReset = await store.ask('resetScores', { game: 'flappy' });
      await closeAll();
      isCut = disk.stepsLeft < 0;
      disk.stepsLeft = Infinity;

      const restarted = await open();
      expect(restarted.notices()).toEqual([]);
      if (wasReset.durable || restarted.board('flappy').length === 0) await restarted.undo();
      const { connect4, marble, ...others } = await wholeBoards(restarted);
      expect({ ...others, connect4: connect4.filter(({ id }) => id !== 'new') }).toEqual(data('scores.json'));
      if (scored.durable) expect(connect4.at(-1).id).toBe('new');
      if (running.durable) expect(marble).toMatchObject([{ score: 3 }]);
      const allowed = [`${saved.events} H`, ...(moved.durable ? [] : [saved.events])];
      expect(allowed).toContain(restarted.state().saves[2048].replay.events);
      await closeAll();
    }
    expect(cuts).toBeGreaterThan(20);
  }, 120_000);
});
