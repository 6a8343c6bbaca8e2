import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { exportCsv, importCsv, reset } from '../cli/scores/work.ts';
import { disk } from '../../e2e/rigs/cut-disk.ts';
import { folder, open, read, replay } from '../../e2e/rigs/store.ts';

vi.mock('node:fs/promises', async (original) =>
  (await import('../../e2e/rigs/cut-disk.ts')).withPlug(await original()),
);

const backups = () => fs.readdirSync(folder).filter((name) => name.startsWith('scores-backup-'));

describe('a removal', () => {
  test.each([
    ['a deletion', (store) => store.ask('deleteScore', { id: 'run' })],
    ['a reset on the box', (store) => store.ask('resetScores', { game: undefined })],
    ['a reset from the command line', () => reset(folder)],
  ])('holds after %s, and the backup lists the run once', async (_, remove) => {
    const store = await open();
    await store.progress('run', { score: 8, replay });
    await remove(store);
    expect(await store.progress('run', { score: 12 })).toMatchObject({ durable: false, runRemoved: true });
    expect(store.heard).toContainEqual({ type: 'update', state: { saves: {} } });
    const restarted = await open();
    expect(await restarted.score('run', 20)).toMatchObject({ runRemoved: true });
    expect([restarted.board(), restarted.state().saves]).toEqual([[], {}]);
    await importCsv(folder, join(folder, backups()[0]));
    expect((await open()).board()).toEqual(['??? 8']);
  });

  test('of a long board still remembers the run that is saved, however old and low', async () => {
    const store = await open();
    await store.progress('run', { score: 1, replay });
    const rows = Array.from({ length: 600 }, (_, at) => `2048,ABC,${at + 2},2099-01-01T00:00:00Z`);
    fs.writeFileSync(join(folder, 'in.csv'), rows.join('\n'));
    await importCsv(folder, join(folder, 'in.csv'));
    await reset(folder);
    expect(await store.score('run', 9)).toMatchObject({ runRemoved: true });
  });

  test('backs up only what it removed, so that restoring a reset brings no deleted score back', async () => {
    const store = await open();
    await store.score('kept', 5, { initials: 'ZOE' });
    await store.score('rude', 7, { game: 'flappy', initials: 'POO' });
    await store.ask('resetScores');
    const [ofReset] = backups();
    await store.ask('deleteScore', { game: 'flappy', id: 'rude' });
    expect(read(backups().find((name) => name !== ofReset))).toMatch(/^game,.*\nflappy,POO,7,.*\n$/);
    await importCsv(folder, join(folder, ofReset));
    expect(await exportCsv(folder)).toMatch(/^game,.*\n2048,ZOE,5,.*\n$/);
  });

  test('is undone after a restart, with its saved game and ghosts, and lists nothing twice', async () => {
    const store = await open();
    await store.score('best', 50, { initials: 'ZOE', replay });
    await store.progress('run', { score: 8, replay });
    await store.ask('storeReplay', { key: 'level-1', replay });
    await reset(folder);
    await importCsv(folder, join(folder, backups()[0]));
    const restarted = await open();
    expect((await restarted.ask('loadReplay', { key: 'level-1' })).replay).toBeUndefined();
    await restarted.score('since', 20, { replay });
    expect(await restarted.undo()).toEqual({ durable: true });
    await restarted.flush();
    expect(restarted.board()).toEqual(['ZOE 50', '??? 20', '??? 8']);
    expect(restarted.state()).toMatchObject({ saves: { 2048: { runId: 'run' } }, records: { 2048: replay } });
    expect((await restarted.ask('loadReplay', { key: 'level-1' })).replay).toEqual(replay);
    expect((await restarted.ask('removals')).removals).toEqual([]);
  });

  test('on a read-only disk is shown at once, can be undone, and is written later', async () => {
    const store = await open();
    for (const id of ['a', 'b']) await store.score(id, 5, { initials: id.toUpperCase().repeat(3) });
    disk.stepsLeft = 0;
    for (const id of ['a', 'b']) expect(await store.ask('deleteScore', { id })).toEqual({ durable: false });
    await store.undo(1);
    disk.stepsLeft = Infinity;
    expect(await store.flush()).toBe(true);
    expect([store.board(), (await open()).board()]).toEqual([['AAA 5'], ['AAA 5']]);
  });
});
