import { highestTile } from '../board.ts';
import { MOVE_EVENTS, RULES, type State } from '../rules.ts';
import type { Advice, Question } from './advice.ts';

export interface Match extends Pick<Question, 'variant' | 'ai'> {
  seed: number;
  maxMoves?: number;
}

export interface Played {
  state: State;
  maxTile: number;
  /** One letter a move. */
  moves: string;
}

/** Plays a game to its end, or to the limit, by whatever `advise` says. */
export async function playAlone(
  { variant, ai, seed, maxMoves = Infinity }: Match,
  advise: (question: Question) => Advice[] | Promise<Advice[]>,
): Promise<Played> {
  const rules = RULES[variant];
  let state = rules.start(seed, {});
  let moves = '';
  while (state.moves < maxMoves && !rules.status(state).over) {
    const plan = await advise({ variant, ai, board: state.board, moveNumber: state.moves });
    const before = state;
    for (const { direction } of plan.slice(0, maxMoves - state.moves)) {
      state = rules.step(state, MOVE_EVENTS[direction]);
      moves += MOVE_EVENTS[direction];
    }
    if (state === before) throw new Error(`The AI found no move for ${state.board.join(',')}.`);
  }
  return { state, maxTile: highestTile(state.board), moves };
}
