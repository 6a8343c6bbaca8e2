// Answers the page about results and backups, one request at a time.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { gamesFolders, readGameTitles } from '../catalogue/game-scan.ts';
import type { Place } from '../computer/place.ts';
import type { Answer } from '../ipc/requests.ts';
import { stickFaults } from '../ipc/stick-words.ts';
import type { BackupSource, StickAnswer, StickRequest, StickState } from '../ipc/stick.ts';
import type { Store } from '../storage/store.ts';
import { loadTranslator } from '../system/translator.ts';
import { type Backup, zipBackup } from './backup/archive.ts';
import { listBackups, readBackup } from './backup/find.ts';
import { type BoxFiles, makeBackup } from './backup/make.ts';
import { listReplaced, stageRestore, wasRestored } from './backup/restore.ts';
import { bootFolder } from './boot-partition.ts';
import { asFault, Fault } from './fault.ts';
import { resultFiles } from './results/files.ts';
import { saveParcel } from './save.ts';

/** A backup that was checked waits in memory this long for a yes. The screen gives up sooner. */
const CHECKED_MS = 10 * 60_000;
const REMEMBERED_ANSWERS = 20;

export interface ExportOptions extends BoxFiles {
  place: Place;
  store: Pick<Store, 'allResults' | 'flush'>;
  language(): string;
  /** Starts the host afresh, which is what finishes a restore. */
  restart?(): void;
  log(line: string): void;
}

export function createExporter(options: ExportOptions): (request: StickRequest) => Promise<Answer> {
  const { place, dataDir, store, log } = options;
  const answers = new Map<string, Promise<Answer>>();
  let queue: Promise<unknown> = Promise.resolve();
  let checked: { id: string; backup: Backup } | undefined;
  let forgetting: NodeJS.Timeout | undefined;

  async function findSources(): Promise<BackupSource[]> {
    const sources: BackupSource[] = ['stick'];
    if (place.isBox && existsSync(bootFolder(place))) sources.push('boot');
    if ((await listReplaced(dataDir)).length > 0) sources.push('replaced');
    return sources;
  }

  function offer(backup: Backup): StickAnswer {
    checked = { id: randomUUID(), backup };
    clearTimeout(forgetting);
    forgetting = setTimeout(() => (checked = undefined), CHECKED_MS).unref();
    return { checked: { ...backup.summary, id: checked.id } };
  }

  async function restore(id: string): Promise<void> {
    if (await wasRestored(dataDir, id)) return;
    if (checked?.id !== id) throw new Fault('backup.gone');
    const replaced = await stageRestore(dataDir, checked.backup, id);
    checked = undefined;
    log(`Restoring a backup. What it replaces is kept in ${replaced}, in the data folder.`);
    options.restart?.();
  }

  async function work(request: StickRequest, onRelease: (state: StickState) => void): Promise<StickAnswer> {
    switch (request.type) {
      case 'backupSources':
        return { sources: await findSources() };
      case 'saveResults': {
        const translator = await loadTranslator(options.language());
        const titles = await readGameTitles(gamesFolders(dataDir, bootFolder(place)));
        const files = await resultFiles(await store.allResults(), translator, new Date(), titles);
        return { savedAs: await saveParcel(place, request.to, { kind: 'results', files }, onRelease) };
      }
      case 'saveBackup': {
        const isStored = await store.flush();
        const backup = await makeBackup(options, new Date(), await store.allResults());
        const caveat = isStored ? backup.caveat : stickFaults('backup.incomplete');
        const zip = await zipBackup(backup);
        return { savedAs: await saveParcel(place, request.to, { kind: 'backup', zip }, onRelease), caveat };
      }
      case 'listBackups':
        return { backups: await listBackups({ place, dataDir, from: request.from, onRelease }) };
      case 'checkBackup':
        checked = undefined;
        return offer(await readBackup({ place, dataDir, from: request.from, onRelease }, request.name));
      case 'restoreBackup':
        await restore(request.id);
        return {};
    }
  }

  async function answer(request: StickRequest): Promise<Answer> {
    let stick: StickState | undefined;
    const ending = (): string => (stick === 'safe' ? ' The stick is safe to pull.' : '');
    try {
      const done = await work(request, (state) => (stick = state));
      if (done.savedAs) log(`Saved ${done.savedAs}.${ending()}`);
      return { durable: true, ...done, stick };
    } catch (error) {
      const { words, message } = asFault(error);
      log(`"${request.type}" failed. ${message}${ending()}`);
      return { durable: false, refusal: words, stick };
    }
  }

  return (request) => {
    // The screen needs this at once, even while a slow stick is still being written.
    if (request.type === 'backupSources') return answer(request);
    const key = request.type === 'saveResults' || request.type === 'saveBackup' ? request.id : randomUUID();
    const answering = answers.get(key) ?? queue.then(() => answer(request));
    if (!answers.has(key)) queue = answering;
    answers.set(key, answering);
    for (const old of [...answers.keys()].slice(0, -REMEMBERED_ANSWERS)) answers.delete(old);
    return answering;
  };
}
