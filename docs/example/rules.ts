import type { Game } from '../kit/game.ts';
import { createRandom, type RandomState } from '../kit/random.ts';

export type Side = 'left' | 'right';

export interface State {
  wanted: Side;
  score: number;
  over: boolean;
  random: RandomState;
}

function ask(score: number, seed: RandomState): State {
  const random = createRandom(seed);
  return { wanted: random.pick(['left', 'right']), score, over: false, random: random.state() };
}

export const rules: Game<State, Side> = {
  start: (seed) => ask(0, seed),
  step(state, side) {
    if (state.over) return state;
    return side === state.wanted ? ask(state.score + 1, state.random) : { ...state, over: true };
  },
  status: ({ over, score }) => ({ over, score, ranked: score }),
  isEvent: (text) => text === 'left' || text === 'right',
};
