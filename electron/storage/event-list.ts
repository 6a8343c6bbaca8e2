// The list of events. Every change here is a pure function.
import { isDeepStrictEqual } from 'node:util';
import type { EventRecord, EventRules } from '../ipc/event.ts';
import type { ConfiguredEvent, EventList } from './event-files.ts';

const DEFAULT_TURN_SECONDS = 60;

export function runningEvent({ events }: EventList): EventRecord | undefined {
  return events.find(({ ended }) => ended === undefined);
}

function withEvent(list: EventList, id: string, change: Partial<EventRecord>): EventList {
  return { ...list, events: list.events.map((event) => (event.id === id ? { ...event, ...change } : event)) };
}

export const withRules: (list: EventList, id: string, rules: Partial<EventRules>) => EventList = withEvent;

export function withEnded(list: EventList, id: string | undefined, now: Date): EventList {
  return id !== undefined && runningEvent(list)?.id === id
    ? withEvent(list, id, { ended: now.toISOString() })
    : list;
}

/** An event that is already on the list carries on, with its boards. */
export function withStarted(list: EventList, id: string, rules: EventRules, now: Date): EventList {
  const { events } = withEnded(list, runningEvent(list)?.id, now);
  const started = events.find((event) => event.id === id)?.started ?? now.toISOString();
  const { name, turnSeconds, prizes } = rules;
  const others = events.filter((event) => event.id !== id);
  return { ...list, events: [{ id, name, turnSeconds, prizes, started }, ...others] };
}

/** The rules that the file has changed since it was last read, as they now stand for that event. */
function changedRules(event: EventRules, before: ConfiguredEvent, latest: ConfiguredEvent): EventRules {
  const games = Object.keys({ ...before.prizes, ...latest.prizes }).filter(
    (game) => !isDeepStrictEqual(before.prizes?.[game], latest.prizes?.[game]),
  );
  const kept = Object.entries(event.prizes).filter(([game]) => !games.includes(game));
  const set = Object.entries(latest.prizes ?? {}).filter(([game]) => games.includes(game));
  return {
    name: event.name,
    turnSeconds: latest.turnSeconds === before.turnSeconds ? event.turnSeconds : (latest.turnSeconds ?? null),
    prizes: Object.fromEntries([...kept, ...set]),
  };
}

/** What a new event starts with: the last one's turns and prizes, under whatever the config file sets. */
export function suggestedRules({ events: [last], configured }: EventList): Omit<EventRules, 'name'> {
  const { turnSeconds = last ? last.turnSeconds : DEFAULT_TURN_SECONDS } = configured;
  return { turnSeconds, prizes: { ...last?.prizes, ...configured.prizes } };
}

/**
 * Applies only what has changed in the config file. An event that the operator has ended, or a turn that they
 * have shortened, must not be undone by the next power cut.
 */
export function withConfigured(
  list: EventList,
  latest: ConfiguredEvent,
  newId: string,
  now: Date,
): EventList {
  const { id: earlierId, ...before } = list.configured;
  const { name } = latest;
  if (name === undefined) {
    const ended = withEnded(list, earlierId, now);
    const other = runningEvent(ended);
    const changed = other ? withRules(ended, other.id, changedRules(other, before, latest)) : ended;
    return { ...changed, configured: latest };
  }

  const own = list.events.find(({ id }) => id === earlierId);
  if (own && name === before.name) {
    const configured = { ...latest, id: own.id };
    return { ...withRules(list, own.id, changedRules(own, before, latest)), configured };
  }
  const known = list.events.find((event) => event.name === name);
  const id = known?.id ?? newId;
  const rules = changedRules(known ?? { name, turnSeconds: null, prizes: {} }, {}, latest);
  return { ...withStarted(list, id, rules, now), configured: { ...latest, id } };
}
