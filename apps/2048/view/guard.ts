import type { Run } from '../../kit/run.ts';
import type { Event, State } from '../rules.ts';

/** How long a resumed game takes presses to be left over from its menu. */
const SETTLING_MS = 1000;

/** Keeps a stray press from ending a run's claim to a high score. */
export interface Guard {
  /** Lets `label`'s action through if it is asked for twice in a row, or if there is nothing left to spoil. */
  allows(label: string): boolean;
  question(): string | undefined;
  /** The player has moved, or paused: any question is off. */
  dismiss(): void;
}

export function createGuard(run: Run<State, Event>, nowMs: () => number): Guard {
  const opening = run.state();
  const openedMs = nowMs();
  // Until the first move, a new game takes every press to be left over from starting it.
  const isSettling = (): boolean =>
    run.state() === opening && (opening.moves === 0 || nowMs() - openedMs < SETTLING_MS);
  let asked: string | undefined;
  return {
    allows(label) {
      const allowed = run.state().helpedAt !== null || asked === label;
      asked = allowed || isSettling() ? undefined : label;
      return allowed;
    },
    question: () => asked && `${asked}? Press again.\nLater points won't count.`,
    dismiss: () => (asked = undefined),
  };
}
