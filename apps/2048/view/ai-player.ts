import type { Run } from '../../kit/run.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Advice, AiName } from '../ai/advice.ts';
import type { WorkerPool } from '../ai/worker-pool.ts';
import { type Event, HELP, MOVE_EVENTS, type State, type Variant } from '../rules.ts';
import type { Preferences, Value } from './preferences.ts';

const MS_PER_MOVE: Record<Value<'speed'>, number> = { slow: 800, steady: 250, fast: 50, flatOut: 0 };
/** Even at the top speed, a long plan must not hold up a frame. */
const MOST_MOVES_PER_FRAME = 30;
const MOST_MS_PER_FRAME = 1;
/** Nobody can read ratings that change faster, and showing them costs more than the moves do. */
const REDRAW_EVERY_MS = 200;

export type AiMode = 'off' | 'hint' | 'autoplay';

/** Runs the AI for the player: it shows one move as a hint, or plays on by itself. */
export interface AiPlayer {
  mode(): AiMode;
  /** The AI that is at work, or would be for autoplay. */
  ai(): AiName;
  /** A hint for this board, or the ratings behind autoplay's latest move. */
  advice(): Advice | undefined;
  /** Cancels the search under way, even if the mode is the same. */
  setMode(mode: AiMode): void;
  setPaused(paused: boolean): void;
}

interface AiPlayerOptions {
  variant: Variant;
  run: Run<State, Event>;
  cabinet: Pick<Cabinet, 'onFrame' | 'fail'>;
  pool: Pick<WorkerPool, 'advise' | 'stop'>;
  preferences: Pick<Preferences, 'get'>;
  /** While autoplay runs, this is called at most once a frame, and in a hurry every 200 ms or so. */
  changed(): void;
}

export function createAiPlayer({
  variant,
  run,
  cabinet,
  pool,
  preferences,
  changed,
}: AiPlayerOptions): AiPlayer {
  let mode: AiMode = 'off';
  let paused = false;
  let plan: Advice[] = [];
  let advice: Advice | undefined;
  let searches = 0;
  let movesAllowed = 0;
  let busyMs = 0;
  let waitedMs = 0;
  let needsRedraw = false;
  let sinceRedrawMs = 0;
  let stopFrames: (() => void) | undefined;

  const ai = (): AiName => (mode === 'hint' ? 'best' : preferences.get('ai'));

  async function search(): Promise<void> {
    const id = ++searches;
    const { board, moves } = run.state();
    const answer = await pool.advise({ variant, ai: ai(), board, moveNumber: moves });
    if (id !== searches) return;
    plan = answer;
    advice = plan[0];
    needsRedraw = true;
    if (mode === 'hint') changed();
    else playAllowedMoves();
  }

  function playAllowedMoves(): void {
    // The move that ends the game pauses it, which empties the plan.
    for (let next; movesAllowed > 0 && busyMs < MOST_MS_PER_FRAME && (next = plan.shift()); movesAllowed--) {
      const startedMs = performance.now();
      run.send(MOVE_EVENTS[next.direction]);
      advice = plan[0] ?? advice;
      needsRedraw = true;
      waitedMs = 0;
      if (plan.length === 0 && !paused) search().catch(cabinet.fail);
      busyMs += performance.now() - startedMs;
    }
  }

  function onFrame(_blend: number, elapsedMs: number): void {
    const msPerMove = MS_PER_MOVE[preferences.get('speed')];
    waitedMs += elapsedMs;
    busyMs = 0;
    movesAllowed = msPerMove === 0 ? MOST_MOVES_PER_FRAME : Number(waitedMs + elapsedMs / 2 >= msPerMove);
    playAllowedMoves();
    sinceRedrawMs += elapsedMs;
    if (!needsRedraw || (msPerMove < REDRAW_EVERY_MS && sinceRedrawMs < REDRAW_EVERY_MS)) return;
    changed();
    needsRedraw = false;
    sinceRedrawMs = 0;
  }

  function restart(): void {
    searches++;
    pool.stop();
    stopFrames?.();
    stopFrames = undefined;
    plan = [];
    advice = undefined;
    movesAllowed = 0;
    // The first move comes as soon as it is known.
    waitedMs = Infinity;
    if (mode !== 'off' && !paused) {
      run.send(HELP);
      search().catch(cabinet.fail);
      if (mode === 'autoplay') stopFrames = cabinet.onFrame(onFrame);
    }
    changed();
  }

  return {
    ai,
    mode: () => mode,
    advice: () => advice,
    setMode(wanted) {
      mode = wanted;
      restart();
    },
    setPaused(value) {
      paused = value;
      if (run.status().over) mode = 'off';
      restart();
    },
  };
}
