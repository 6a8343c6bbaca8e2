import {
  type Control,
  CONTROLS,
  DIRECTIONS,
  type PlayerNumber,
} from '../../../../firmware-protocol/action.ts';

export type AskingStep =
  | { kind: 'control'; player: PlayerNumber; control: Control }
  /** Hold the box as it will be played. */
  | { kind: 'level'; player: PlayerNumber }
  | { kind: 'dip'; player: PlayerNumber };
export type Step = AskingStep | { kind: 'review' };

const playerSteps = (player: PlayerNumber, controls: readonly Control[]): Step[] => [
  // A comes first: it then skips whatever the box lacks, and a lone button is never taken for Up.
  ...[...new Set<Control>(['a', ...controls])].map((control): Step => ({ kind: 'control', player, control })),
  { kind: 'level', player },
  { kind: 'dip', player },
];

export const REVIEW: Step = { kind: 'review' };
export const STEPS: readonly Step[] = [
  ...playerSteps(1, CONTROLS),
  ...playerSteps(2, [...DIRECTIONS, 'b', 'start']),
  REVIEW,
];

/** How long a step waits before it is skipped. An unanswered review changes nothing. */
export function waitMs(step: Step): number {
  if (step.kind === 'review') return 60_000;
  if (step.kind !== 'control') return 15_000;
  return step.control === 'a' && step.player === 1 ? 8000 : 5000;
}

export function indexOfControl(player: PlayerNumber, control: Control): number {
  return STEPS.findIndex(
    (step) => step.kind === 'control' && step.player === player && step.control === control,
  );
}
