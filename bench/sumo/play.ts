// Plays whole games of Sumo with bots of human limits, and notes what happened when.
import { TICKS_PER_SECOND } from '../../apps/kit/game.ts';
import { createHand, EXPERT, NOVICE } from '../../apps/kit/hand.ts';
import { createPlayerBot } from '../../apps/sumo/bot.ts';
import { partOf, toEvent } from '../../apps/sumo/events.ts';
import { ITEMS } from '../../apps/sumo/items.ts';
import { sumo } from '../../apps/sumo/rules.ts';
import type { Novelty, SumoState } from '../../apps/sumo/state.ts';
import { realFilter } from '../games/real-filter.ts';

type Player = (state: SumoState) => string;

const LEVEL = { x: 0, y: 0 };

export const PLAYERS = {
  idle: () => () => partOf(LEVEL, false),
  // Four presses a second, and no steering.
  masher: () => (state) => partOf(LEVEL, state.ticks % 15 === 0),
  novice: (seed, seat) => createPlayerBot(createHand(NOVICE, seed, realFilter(seed)), seat, 0.3),
  expert: (seed, seat) => createPlayerBot(createHand(EXPERT, seed, realFilter(seed)), seat, 1),
} satisfies Record<string, (seed: number, seat: number) => Player>;

export type PlayerKind = keyof typeof PLAYERS;

export interface Played {
  end: SumoState;
  seconds: number;
  /** From "Go!" to the deciding fall. */
  roundSeconds: number[];
  firstMet: { thing: Novelty; seconds: number }[];
}

export function playSumo(seed: number, kinds: readonly PlayerKind[]): Played {
  const players: Player[] = kinds.map((kind, seat) => PLAYERS[kind](seed * 4 + seat, seat));
  const played: Played = { end: sumo.start(seed, {}), seconds: 0, roundSeconds: [], firstMet: [] };
  for (let ticks = 1; played.end.phase !== 'over'; ticks++) {
    const before = played.end;
    played.end = sumo.step(before, toEvent(players.map((player) => player(before))));
    played.seconds = ticks / TICKS_PER_SECOND;
    for (const thing of played.end.met.slice(before.met.length))
      played.firstMet.push({ thing, seconds: played.seconds });
    if (before.phase === 'fight' && played.end.phase === 'result')
      played.roundSeconds.push(before.ticks / TICKS_PER_SECOND);
  }
  return played;
}

/** The longest wait for something new in the first five minutes, or until the run ended if that was sooner. */
export function longestGap({ firstMet, seconds }: Played): number {
  const end = Math.min(seconds, 300);
  const times = [0, ...firstMet.map((met) => met.seconds).filter((time) => time < end), end];
  return Math.max(...times.slice(1).map((time, index) => time - (times[index] ?? 0)));
}

/** Plays the first round on one rung, with every item in play, and says whether the player won it. */
export function winsOnRung(seed: number, kind: PlayerKind, rung: number): boolean {
  const player: Player = PLAYERS[kind](seed, 0);
  let state: SumoState = { ...sumo.start(seed, { lobby: 'skip' }), roundNumber: rung, met: [...ITEMS] };
  while (state.phase !== 'result') state = sumo.step(state, toEvent([player(state)]));
  return state.roundWinner === 0;
}
