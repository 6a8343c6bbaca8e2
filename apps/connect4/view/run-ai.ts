import type { Run } from '../../kit/run.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { TaskResult, Task } from '../ai/tasks.ts';
import { isFinished, openColumns } from '../board.ts';
import { type Event, isComputersTurn, isPersonsTurn, type State } from '../rules.ts';
import type { ScreenState, ScreenStore } from './view-state.ts';
import { SOUNDS } from './sounds.ts';
import { createAiWorker } from './ai-worker.ts';

/** The computer lets the player's disc land before it drops its own. */
const SHORTEST_TURN_MS = 500;

function opponentTask(state: State, { paused }: ScreenState, seed: number): Task | undefined {
  const { position, level } = state;
  if (paused || !state.againstComputer) return undefined;
  if (isComputersTurn(state)) return { kind: 'move', position, level, seed };
  return level === 'perfect' && isPersonsTurn(state) ? { kind: 'ponder', position } : undefined;
}

function adviserTask(
  state: State,
  { paused, hint, review, ratings }: ScreenState,
  seed: number,
): Task | undefined {
  const { position, level, coach } = state;
  if (review === 'wanted') return { kind: 'review', position };
  if (paused || isFinished(position)) return undefined;
  // A hint can take seconds, so the coach first says something of every column.
  const isCoachBehind = coach && openColumns(position).some((column) => !ratings[column]);
  if (hint === 'wanted' && isPersonsTurn(state) && !isCoachBehind) return { kind: 'hint', position };
  if (!coach) return undefined;
  const computer = state.againstComputer ? { level, seed } : undefined;
  return { kind: isPersonsTurn(state) ? 'coach' : 'coachAhead', position, computer };
}

/**
 * Keeps two workers on whatever the game needs now: one plays the computer, and one advises the player, so
 * that neither waits for the other. Returns the function that ends both.
 */
export function runAi(run: Run<State, Event>, screen: ScreenStore, cabinet: Cabinet): () => void {
  let turnStartedMs = 0;
  let moveTimer: ReturnType<typeof setTimeout> | undefined;

  function playComputersDisc(column: number): void {
    cabinet.output({ kind: 'drop', column });
    run.send(`${column}`);
  }

  function take(result: TaskResult): void {
    if (result.kind === 'move') {
      const waitMs = turnStartedMs + SHORTEST_TURN_MS - performance.now();
      moveTimer = setTimeout(playComputersDisc, waitMs, result.column);
    } else if (result.kind === 'hint') {
      cabinet.sound(SOUNDS.hint);
      screen.setState({ hint: result.column });
    } else if (result.kind === 'coach') {
      const { rating } = result;
      const { ratings } = screen.getState();
      // A task that is started again, as after a pause, must not put a guess in the place of a proof.
      const shown = ratings[rating.column];
      if (!shown || shown.isGuess) screen.setState({ ratings: { ...ratings, [rating.column]: rating } });
    } else if (result.kind === 'review') {
      screen.setState({ review: result.blunder ?? 'flawless' });
    }
  }

  const opponent = createAiWorker(take, cabinet.fail);
  const adviser = createAiWorker(take, cabinet.fail);

  function assign(): void {
    if (opponent.setTask(opponentTask(run.state(), screen.getState(), run.seed))) {
      clearTimeout(moveTimer);
      turnStartedMs = performance.now();
    }
    adviser.setTask(adviserTask(run.state(), screen.getState(), run.seed));
  }

  const stops = [run.subscribe(assign), screen.subscribe(assign), opponent.dispose, adviser.dispose];
  assign();
  return () => {
    clearTimeout(moveTimer);
    for (const stop of stops) stop();
  };
}
