import type { Run } from '../../kit/run.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Advice, AiName } from '../ai/advice.ts';
import type { Team } from '../ai/team.ts';
import { type Event, HELP, MOVE_EVENTS, type State, type Variant } from '../rules.ts';
import type { Preferences, Value } from './preferences.ts';

const MS_PER_MOVE: Record<Value<'speed'>, number> = { slow: 800, steady: 250, fast: 50, flatOut: 0 };
/** Flat out, so that a long plan never costs a frame. */
const MOST_MOVES_PER_FRAME = 30;
/** Nobody can read ratings that change faster, and showing them costs more than the moves do. */
const TELL_EVERY_MS = 200;

export type Mode = 'off' | 'hint' | 'autoplay';

/** The AI at the player's side: it shows one move, or plays on by itself. */
export interface Helper {
  mode(): Mode;
  /** The AI that is at work, or would be for autoplay. */
  ai(): AiName;
  /** A hint for this board, or autoplay's latest thoughts. */
  advice(): Advice | undefined;
  /** Any mode, even the same again, ends the search under way. */
  setMode(mode: Mode): void;
  setPaused(paused: boolean): void;
}

interface HelperOptions {
  variant: Variant;
  run: Run<State, Event>;
  cabinet: Pick<Cabinet, 'onFrame' | 'fail'>;
  team: Pick<Team, 'advise' | 'stop'>;
  preferences: Pick<Preferences, 'get'>;
  /** While autoplay runs, this is called at most once a frame, and in a hurry every 200 ms or so. */
  changed(): void;
}

export function createHelper({ variant, run, cabinet, team, preferences, changed }: HelperOptions): Helper {
  let mode: Mode = 'off';
  let paused = false;
  let plan: Advice[] = [];
  let advice: Advice | undefined;
  let searches = 0;
  let movesAllowed = 0;
  let waitedMs = 0;
  let unseen = false;
  let untoldMs = 0;
  let stopFrames: (() => void) | undefined;

  const ai = (): AiName => (mode === 'hint' ? 'best' : preferences.get('ai'));

  async function think(): Promise<void> {
    const search = ++searches;
    const { board, moves } = run.state();
    const answer = await team.advise({ variant, ai: ai(), board, moveNumber: moves });
    if (search !== searches) return;
    plan = answer;
    advice = plan[0];
    unseen = true;
    if (mode === 'hint') changed();
    else playAllowedMoves();
  }

  function playAllowedMoves(): void {
    // The move that ends the game pauses it, which empties the plan.
    for (let next; movesAllowed > 0 && (next = plan.shift()); movesAllowed--) {
      run.send(MOVE_EVENTS[next.direction]);
      advice = plan[0] ?? advice;
      unseen = true;
      waitedMs = 0;
      if (plan.length === 0 && !paused) think().catch(cabinet.fail);
    }
  }

  function onFrame(_blend: number, elapsedMs: number): void {
    const msPerMove = MS_PER_MOVE[preferences.get('speed')];
    waitedMs += elapsedMs;
    movesAllowed = msPerMove === 0 ? MOST_MOVES_PER_FRAME : Number(waitedMs + elapsedMs / 2 >= msPerMove);
    playAllowedMoves();
    untoldMs += elapsedMs;
    if (!unseen || (msPerMove < TELL_EVERY_MS && untoldMs < TELL_EVERY_MS)) return;
    changed();
    unseen = false;
    untoldMs = 0;
  }

  function restart(): void {
    searches++;
    team.stop();
    stopFrames?.();
    stopFrames = undefined;
    plan = [];
    advice = undefined;
    movesAllowed = 0;
    // The first move comes as soon as it is known.
    waitedMs = Infinity;
    if (mode !== 'off' && !paused) {
      run.send(HELP);
      think().catch(cabinet.fail);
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
