// What the box remembers of Marble: how far anyone has got, and each level's best time and ghost.
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { readEvents } from '../../kit/replay.ts';
import { LEVEL_COUNT, stageOf } from '../levels/index.ts';
import { hasAllGems, marble, type MarbleState } from '../rules.ts';
import type { MarbleEvent } from '../steering.ts';
import type { MarbleRun } from './painter.ts';

type LevelId = MarbleState['level'];

export interface Best {
  ticks: number;
  /** True if some finish had every gem. */
  hasGems: boolean;
}

export interface Records {
  /** The number of the furthest built-in level that anyone has come to. */
  reached(): number;
  reach(level: number): void;
  best(level: LevelId): Best | undefined;
  /** Keeps what is new in a finished time trial. Returns true if it was the best time. */
  finish(run: MarbleRun): boolean;
  ghost(level: LevelId): Promise<MarbleEvent[] | undefined>;
}

/** A maker's level is known by its text, so that an edit starts its record afresh. */
function keyOf(level: LevelId): string {
  if (typeof level === 'number') return `level-${stageOf(level)}`;
  let hash = 0x811c9dc5;
  for (let index = 0; index < level.length; index++)
    hash = Math.imul(hash ^ level.charCodeAt(index), 0x01000193);
  return `own-${(hash >>> 0).toString(16)}`;
}

/** Makers edit their levels again and again, so only the latest of those records are kept. */
const MOST_CHARACTERS = 1000;

export function createRecords(
  cabinet: Pick<Cabinet, 'preference' | 'setPreference' | 'storeReplay' | 'loadReplay'>,
): Records {
  // Bests are listed as `level-1-1=412*`, newest first. The star is for every gem.
  const listOf = (level: LevelId): string => (typeof level === 'number' ? 'bests' : 'ownBests');
  const entriesOf = (level: LevelId): string[] => cabinet.preference(listOf(level))?.split(' ') ?? [];
  const reached = (): number =>
    Math.min(LEVEL_COUNT - 1, Math.max(0, parseInt(cabinet.preference('reached') ?? '') || 0));

  function reach(level: number): void {
    if (level > reached() && level < LEVEL_COUNT) cabinet.setPreference('reached', `${level}`);
  }

  function best(level: LevelId): Best | undefined {
    const start = `${keyOf(level)}=`;
    const entry = entriesOf(level).find((text) => text.startsWith(start));
    const ticks = parseInt(entry?.slice(start.length) ?? '');
    return entry && ticks > 0 ? { ticks, hasGems: entry.endsWith('*') } : undefined;
  }

  return {
    reached,
    reach,
    best,
    finish(run) {
      const state = run.state();
      const { level, clockTicks } = state;
      const [key, earlier, replay] = [keyOf(level), best(level), run.replay()];
      const isBest = clockTicks < (earlier?.ticks ?? Infinity);
      const entry = `${key}=${Math.min(clockTicks, earlier?.ticks ?? Infinity)}${earlier?.hasGems || hasAllGems(state) ? '*' : ''}`;
      const entries = [entry, ...entriesOf(level).filter((text) => !text.startsWith(`${key}=`))];
      while (entries.join(' ').length > MOST_CHARACTERS) entries.pop();
      cabinet.setPreference(listOf(level), entries.join(' '));
      if (isBest && replay) cabinet.storeReplay(key, replay);
      if (typeof level === 'number') reach(level + 1);
      return isBest;
    },
    async ghost(level) {
      try {
        const replay = await cabinet.loadReplay(keyOf(level));
        return replay && readEvents(marble, replay);
      } catch {
        // The level can be played without its ghost, and the next best time replaces a damaged one.
        return undefined;
      }
    },
  };
}
