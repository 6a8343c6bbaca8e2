// What the wizard asks, and in which order: the controls, the tilt, a live check of both, and the review.
import {
  type Control,
  CONTROLS,
  DIRECTIONS,
  type PlayerNumber,
  PLAYERS,
} from '../../../../firmware-protocol/action.ts';
import {
  type AskingStep,
  confirmOf,
  learnedFor,
  playerOfButtons,
  type SensorOfPlayer,
  type Step,
  type Wizard,
} from './state.ts';

export const USUAL_CONTROLS: readonly Control[] = ['a', ...DIRECTIONS, 'b', 'start'];
/** A comes first. It then skips whatever the box lacks, and a lone button is never taken for Up. */
export const FIRST_PLAYERS_CONTROLS: readonly Control[] = [...new Set([...USUAL_CONTROLS, ...CONTROLS])];

export function stepId(step: Step): string {
  if (step.kind === 'review') return step.kind;
  if (step.kind === 'level') return `level ${step.player}`;
  if (step.kind === 'tip') return `tip ${step.direction} ${step.sensor}`;
  return `${step.kind} ${step.player} ${step.control}`;
}

export const isCheck = (step: Step): boolean =>
  step.kind === 'check' || (step.kind === 'tip' && step.direction !== 'right');

function isWorthAsking(wizard: Wizard, player: PlayerNumber, control: Control): boolean {
  const wasTried = (one: Control): boolean =>
    !!learnedFor(wizard, player, one) || !!wizard.faults[stepId({ kind: 'learn', player, control: one })];
  if (player > 1) {
    if (!confirmOf(wizard)) return false;
    // Each player is asked for once the one before has an A.
    if (control === 'a') return player === 2 || wizard.learned.some((one) => one.player >= player - 1);
    if (!learnedFor(wizard, player, 'a')) return false;
  }
  // One silent direction is a broken wire, but two are a box with no joystick.
  if (control === 'left' || control === 'right') return wasTried('up') || wasTried('down');
  return !['difficulty', 'startstop', 'power'].includes(control) || !!confirmOf(wizard);
}

/** The sensors that are sending, each with the player whom it will steer. */
export function sensorsOfPlayers(wizard: Wizard, sensors: readonly SensorOfPlayer[]): SensorOfPlayer[] {
  return sensors.map(({ sensor, device, player }) => ({
    sensor,
    device,
    player: playerOfButtons(wizard, sensor) ?? player,
  }));
}

/** Every step that is worth asking, given what is known so far. */
export function planOf(wizard: Wizard, sending: readonly SensorOfPlayer[]): AskingStep[] {
  const confirm = confirmOf(wizard);
  const sensors = confirm ? sensorsOfPlayers(wizard, sending) : [];
  const tips = (player: PlayerNumber, direction: 'right' | 'left' | 'up'): AskingStep[] =>
    wizard.sensors
      .filter((one) => one.player === player && (direction === 'right' || one.mounting))
      .map(({ sensor, device }) => ({ kind: 'tip', direction, sensor, device, player }));

  const controlSteps = (player: PlayerNumber): AskingStep[] =>
    (player === 1 ? FIRST_PLAYERS_CONTROLS : USUAL_CONTROLS)
      .filter((control) => isWorthAsking(wizard, player, control))
      .map((control) => ({ kind: 'learn', player, control }));
  const tiltSteps = (player: PlayerNumber): AskingStep[] =>
    sensors.some((one) => one.player === player) ? [{ kind: 'level', player }, ...tips(player, 'right')] : [];
  // The confirming button is checked by the press that saves.
  const checks = (player: PlayerNumber): AskingStep[] => [
    ...tips(player, 'left'),
    ...tips(player, 'up'),
    ...FIRST_PLAYERS_CONTROLS.filter(
      (control) => ![undefined, confirm].includes(learnedFor(wizard, player, control)),
    ).map((control): AskingStep => ({ kind: 'check', player, control })),
  ];
  return [
    ...PLAYERS.flatMap(controlSteps),
    ...PLAYERS.flatMap(tiltSteps),
    ...(confirm ? PLAYERS.flatMap(checks) : []),
  ];
}

/** Goes to the first step that has not been passed. */
export function moveOn(wizard: Wizard, sending: readonly SensorOfPlayer[]): Wizard {
  const step = planOf(wizard, sending).find((one) => !wizard.passed.includes(stepId(one))) ?? {
    kind: 'review',
  };
  return { ...wizard, step, waitedMs: 0, press: undefined, tipping: undefined };
}

export function passStep(wizard: Wizard, sending: readonly SensorOfPlayer[]): Wizard {
  return moveOn({ ...wizard, passed: [...wizard.passed, stepId(wizard.step)] }, sending);
}

/** Has these steps asked again. */
export function reopen(wizard: Wizard, steps: Step[]): Wizard {
  const ids = steps.map(stepId);
  return { ...wizard, passed: wizard.passed.filter((id) => !ids.includes(id)) };
}

/** How long a step waits before it is skipped. An unanswered review changes nothing. */
export function waitMs({ step, learned }: Wizard): number {
  if (step.kind === 'review') return learned.length > 0 ? 60_000 : 10_000;
  if (step.kind !== 'learn') return 15_000;
  return step.control === 'a' && step.player === 1 ? 8000 : 5000;
}
