import type { Game, Options, Status } from './game.ts';
import { createListeners } from './listeners.ts';
import {
  createEventLog,
  MAX_REPLAY_CHARACTERS,
  MAX_REPLAY_EVENTS,
  readEvents,
  type Replay,
  rulesFor,
} from './replay.ts';

/** One game being played: its state, and the events that led there. */
export interface Run<State = unknown, Event extends string = string> {
  readonly seed: number;
  readonly options: Options;
  state(): State;
  /** The state before the latest event, to animate or interpolate from. */
  previous(): State;
  status(): Status;
  /** Steps the rules. Returns false, and records nothing, if the event changed nothing. */
  send(event: Event): boolean;
  subscribe(listener: () => void): () => void;
  /** Nothing once the run has outgrown a replay's limits. */
  replay(): Replay | undefined;
}

export function startRun<State, Event extends string>(
  game: Game<State, Event>,
  seed: number,
  options: Options,
): Run<State, Event> {
  let state = game.start(seed, options);
  let previous = state;
  const log = createEventLog();
  const listeners = createListeners();
  return {
    seed,
    options,
    state: () => state,
    previous: () => previous,
    status: () => game.status(state),
    send(event) {
      const next = game.step(state, event);
      if (next === state) return false;
      previous = state;
      state = next;
      log.add(event);
      listeners.emit();
      return true;
    },
    subscribe: listeners.add,
    replay() {
      const events = log.text();
      const fits = log.count() <= MAX_REPLAY_EVENTS && events.length <= MAX_REPLAY_CHARACTERS;
      return fits
        ? { version: 1, ...(game.version && { rules: game.version }), seed, options, events }
        : undefined;
    },
  };
}

export function resumeRun<State, Event extends string>(
  game: Game<State, Event>,
  replay: Replay,
): Run<State, Event> {
  const run = startRun(rulesFor(game, replay), replay.seed, replay.options);
  for (const event of readEvents(game, replay)) run.send(event);
  return run;
}
