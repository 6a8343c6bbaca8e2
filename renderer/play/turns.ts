// In an event or a tournament, every run is part of a turn.
import type { Options } from '../../apps/kit/game.ts';
import type { Text } from '../../apps/kit/text.ts';
import type { Choice } from '../../apps/kit/view/module.ts';
import type { EventRecord } from '../../electron/ipc/event.ts';
import type { ScreenName } from '../state/screens.ts';
import type { LaunchRequest, Session } from '../state/session.ts';
import type { KioskState } from '../state/store.ts';

/** Begins a turn, if an event is running and the run is not part of one already. */
export function asTurn(request: LaunchRequest, event: EventRecord | null): LaunchRequest {
  if (!event || request.turn) return request;
  return {
    ...request,
    saved: undefined,
    timeLimit: request.timeLimit ?? event.turnSeconds ?? undefined,
    turn: { entryId: crypto.randomUUID(), best: 0, event: event.id },
  };
}

/** Another try gets only the time that is left. */
export function restOfTurn(session: Session): Partial<LaunchRequest> {
  const { turn } = session.request;
  return turn ? { timeLimit: session.secondsLeft(), turn: { ...turn, best: session.counted() } } : {};
}

export function withoutHelp(choices: readonly Choice<Text>[], options: Options = {}): Options {
  const isHelp = (name: string): boolean => choices.some((choice) => choice.key === name && choice.isHelp);
  return Object.fromEntries(Object.entries(options).filter(([name]) => !isHelp(name)));
}

/** A turn does not end on the menu, where the same player would carry straight on. */
export function afterTurn({ request }: Session, wanted: ScreenName): Partial<KioskState> {
  const { gameId, turn } = request;
  if (!turn || (wanted !== 'menu' && wanted !== 'scoreboard')) return {};
  if (turn.match) return { screen: 'tournament' };
  return { screen: 'next', options: {}, lastTurn: { gameId, entryId: turn.entryId } };
}
