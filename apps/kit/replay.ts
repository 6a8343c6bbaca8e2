import type { Game, Options } from './game.ts';

/** A whole run. The one format behind saved games, ghosts, attract mode and tests. */
export interface Replay {
  /** The version of this format. */
  version: 1;
  /** The version of the game's rules that recorded it. It is 1 when left out. */
  rules?: number;
  seed: number;
  options: Options;
  /** Events parted by spaces; `left*3` is three in a row. */
  events: string;
}

export const MAX_REPLAY_CHARACTERS = 1_000_000;
export const MAX_REPLAY_EVENTS = 500_000;

export interface EventLog {
  add(event: string): void;
  count(): number;
  text(): string;
}

export function createEventLog(): EventLog {
  let finished = '';
  let latest = '';
  let repeats = 0;
  let count = 0;
  const text = (): string => finished + (repeats > 1 ? `${latest}*${repeats}` : latest);
  return {
    add(event) {
      if (event !== latest) {
        if (repeats > 0) finished = `${text()} `;
        latest = event;
        repeats = 0;
      }
      repeats++;
      count++;
    },
    count: () => count,
    text,
  };
}

/** The version of a game's rules that recorded a replay. Throws if the game has no such version. */
export function rulesFor<State, Event extends string>(
  game: Game<State, Event>,
  { rules: wanted = 1 }: Pick<Replay, 'rules'>,
): Game<State, Event> {
  if (wanted === (game.version ?? 1)) return game;
  const earlier = game.earlier?.[wanted];
  if (!earlier) throw new Error(`The replay needs version ${wanted} of the rules, which this Tiltbox lacks.`);
  return { ...earlier, version: wanted };
}

/** The replay's events, one by one. Throws, naming the cause, if this game cannot have recorded it. */
export function readEvents<Event extends string>(game: Game<unknown, Event>, replay: Replay): Event[] {
  if (replay.version !== 1) throw new Error(`The replay is of version ${String(replay.version)}, not 1.`);
  if (replay.events.length > MAX_REPLAY_CHARACTERS) {
    throw new Error(`The replay is longer than ${MAX_REPLAY_CHARACTERS} characters.`);
  }
  const rules = rulesFor(game, replay);
  const events: Event[] = [];
  for (const word of replay.events.split(/\s+/).filter(Boolean)) {
    const [, event = '', repeats = '1'] = /^([^*]+)(?:\*([1-9]\d*))?$/.exec(word) ?? [];
    if (event === '' || !rules.isEvent(event)) {
      throw new Error(`The replay holds "${word.slice(0, 20)}", which is no event of this game.`);
    }
    if (events.length + Number(repeats) > MAX_REPLAY_EVENTS) {
      throw new Error(`The replay has more than ${MAX_REPLAY_EVENTS} events.`);
    }
    for (let left = Number(repeats); left > 0; left--) events.push(event);
  }
  return events;
}

/** The state that a replay ends in. */
export function playBack<State, Event extends string>(game: Game<State, Event>, replay: Replay): State {
  const rules = rulesFor(game, replay);
  const start = rules.start(replay.seed, replay.options);
  return readEvents(game, replay).reduce((state, event) => rules.step(state, event), start);
}
