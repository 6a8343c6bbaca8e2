import type { Run } from '../../kit/run.ts';
import type { Event, State } from '../rules.ts';

/** Keeps a stray press from ending a run's claim to a high score. */
export interface Guard {
  /** Lets `label`'s action through if it is asked for twice in a row, or if there is nothing left to spoil. */
  allows(label: string): boolean;
  question(): string | undefined;
  /** The player has moved, or paused: any question is off. */
  dismiss(): void;
}

export function createGuard(run: Run<State, Event>): Guard {
  const opening = run.state();
  let asked: string | undefined;
  return {
    allows(label) {
      const allowed = run.state().helpedAt !== null || asked === label;
      // Presses before the first move are left over from starting the game, however many there are.
      asked = allowed || run.state() === opening ? undefined : label;
      return allowed;
    },
    question: () => asked && `${asked}? Press again.\nLater points won't count.`,
    dismiss: () => (asked = undefined),
  };
}
