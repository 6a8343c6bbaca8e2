// The tournament that the operator is putting together. It outlasts the page that shows it, which times out.
import { createStore } from 'zustand/vanilla';
import { numberAsInitials, PICTURE_NAMES, type PictureName } from '../../../electron/ipc/pictures.ts';
import type { Entrant, TournamentPlan } from '../../../electron/ipc/tournament.ts';

export interface Draft extends Pick<TournamentPlan, 'format' | 'tries'> {
  /** Left out until the operator sets it. */
  turnSeconds?: TournamentPlan['turnSeconds'];
  game?: string;
  count: number;
  /** By index: what entrants have signed with. */
  signed: Readonly<Record<number, Entrant>>;
}

export const draftStore = createStore<Draft>(() => ({
  format: 'knockout',
  tries: 3,
  count: 8,
  signed: {},
}));

export function withPicture(index: number, picture: PictureName | undefined): Entrant {
  return { initials: numberAsInitials(index + 1), picture };
}

/** Whoever has not signed gets a picture and their number, so that a tournament can start at once. */
export function entrantsOf({ count, signed }: Draft): Entrant[] {
  return Array.from(
    { length: count },
    (_, index) => signed[index] ?? withPicture(index, PICTURE_NAMES[index % PICTURE_NAMES.length]),
  );
}
