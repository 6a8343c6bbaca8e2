// Whole games of Marble, played by bots through the real tilt filter.
import { TICKS_PER_SECOND } from '../../apps/kit/game.ts';
import { createPlayer, type Skill } from '../../apps/marble/bot/players.ts';
import { builtInLevel } from '../../apps/marble/levels/index.ts';
import { marble, type MarbleState, trialOptions } from '../../apps/marble/rules.ts';
import { realFilter } from './real-filter.ts';

/** A bot that takes longer than this over one level has failed it. */
const LEVEL_LIMIT_TICKS = 180 * TICKS_PER_SECOND;

export interface Attempt {
  passed: boolean;
  /** With the cost of the falls. */
  seconds: number;
  falls: number;
}

/** One level alone. With `gems`, the bot also fetches those that it would in an arcade run. */
export function attempt(skill: Skill, level: number, seed: number, gems: boolean): Attempt {
  const player = createPlayer(skill, seed, realFilter(seed));
  let state = marble.start(seed, trialOptions(level));
  let falls = 0;
  for (let tick = 0; state.phase !== 'over' && tick < LEVEL_LIMIT_TICKS; tick++) {
    state = marble.step(state, player(gems ? { ...state, mode: 'arcade' } : state));
    falls += state.board.cues.filter(({ kind }) => kind === 'fall' || kind === 'squash').length;
  }
  return { passed: state.phase === 'over', seconds: state.clockTicks / TICKS_PER_SECOND, falls };
}

export interface ArcadeRun {
  score: number;
  seconds: number;
  /** How many levels it came to. */
  levels: number;
  /** When each kind of thing first came on screen. */
  firstMet: Map<string, number>;
}

export function arcadeRun(skill: Skill, seed: number): ArcadeRun {
  const player = createPlayer(skill, seed, realFilter(seed));
  const firstMet = new Map<string, number>();
  let state: MarbleState = marble.start(seed, {});
  let [ticks, levels] = [0, 0];
  for (; state.phase !== 'over'; ticks++) {
    if (state.level === levels) {
      for (const { thing } of builtInLevel(levels++).cells) {
        if (!firstMet.has(thing)) firstMet.set(thing, ticks / TICKS_PER_SECOND);
      }
    }
    state = marble.step(state, player(state));
  }
  return { score: state.score, seconds: ticks / TICKS_PER_SECOND, levels, firstMet };
}
