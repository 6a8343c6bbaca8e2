// Learning how a sensor is mounted, and checking it.
import type { Text } from '../../../../apps/kit/text.ts';
import type { TiltReading, Vector } from '../../../../electron/ipc/devices.ts';
import { mountingFrom, tiltDegrees } from '../../../../electron/ipc/mounting.ts';
import type { PlayerNumber, Tilt } from '../../../../firmware-protocol/action.ts';
import { words } from '../words.ts';
import { withFault } from './faults.ts';
import type { LearnedSensor, SensorOfPlayer, TipStep, Wizard } from './state.ts';
import { moveOn, passStep, reopen, sensorsOfPlayers } from './steps.ts';

/** A jolt can point any way, so only a tip that lasts this long counts. */
const TIP_MS = 300;
/** Longer, since a hand may still be on its way from the step before. */
const WRONG_TIP_MS = 2500;
/** How far the check wants the box tipped. */
export const GOAL_DEGREES = 10;
/** About four degrees: somebody is tipping the box. */
const MOVED_MILLI_G = 70;

export const GOALS: Record<TipStep['direction'], Tilt> = {
  right: { x: 1, y: 0 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: 1 },
};

const tipSteps = (sensor: SensorOfPlayer): TipStep[] =>
  (['right', 'left', 'up'] as const).map((direction) => ({ ...sensor, kind: 'tip', direction }));

/** Takes each of the player's sensors, as it is held now, for level. One that is already learned stays as it is. */
export function learnLevel(wizard: Wizard, player: PlayerNumber, readings: TiltReading[]): Wizard {
  const kept = wizard.sensors.filter((one) => one.player !== player || one.mounting);
  const fresh = sensorsOfPlayers(wizard, readings)
    .map((one, index): LearnedSensor => ({ ...one, neutral: readings[index]?.milliG ?? [0, 0, 0] }))
    .filter((one) => one.player === player && !kept.some(({ sensor }) => sensor === one.sensor));
  return passStep(
    withFault(reopen({ ...wizard, sensors: [...kept, ...fresh] }, fresh.flatMap(tipSteps)), undefined),
    readings,
  );
}

/** The tilt that a reading would give if what was learned were saved. */
export function trialDegrees(wizard: Wizard, sensor: string, readings: TiltReading[]): Tilt {
  const learned = wizard.sensors.find((one) => one.sensor === sensor);
  const reading = readings.find((one) => one.sensor === sensor);
  return learned?.mounting && reading
    ? tiltDegrees(reading.milliG, learned.mounting, learned.neutral)
    : { x: 0, y: 0 };
}

function forget(wizard: Wizard, step: TipStep, fault: Text): Wizard {
  const sensors = wizard.sensors.filter(({ sensor }) => sensor !== step.sensor);
  return withFault(withFault({ ...wizard, sensors }, undefined), fault, {
    kind: 'level',
    player: step.player,
  });
}

/** A sensor that is not dipped, or fails its check, keeps the calibration that it had. */
export function dropSensor(wizard: Wizard, step: TipStep, readings: TiltReading[]): Wizard {
  const isFileWrong = step.direction === 'right' && wizard.tipping?.way === 'againstFile';
  const key = step.direction === 'right' ? 'fault.noDip' : 'fault.tiltUnchecked';
  return moveOn(forget(wizard, step, words(isFileWrong ? 'fault.fileMounting' : key)), readings);
}

function hold(wizard: Wizard, way: string, elapsedMs: number): Wizard & { tipping: { heldMs: number } } {
  const heldMs = wizard.tipping?.way === way ? wizard.tipping.heldMs + elapsedMs : 0;
  return { ...wizard, tipping: { way, heldMs } };
}

function followDip(
  wizard: Wizard,
  learned: LearnedSensor,
  milliG: Vector,
  elapsedMs: number,
  readings: TiltReading[],
): Wizard {
  const { neutral } = learned;
  const found = mountingFrom(neutral, milliG);
  const fixed = wizard.fixed.mountings[learned.player];
  if (!found) {
    const hasMoved =
      Math.hypot(milliG[0] - neutral[0], milliG[1] - neutral[1], milliG[2] - neutral[2]) > MOVED_MILLI_G;
    const held = hold(wizard, hasMoved ? 'shallow' : 'level', elapsedMs);
    return hasMoved && held.tipping.heldMs >= 2 * TIP_MS ? withFault(held, words('fault.shallowDip')) : held;
  }
  if (fixed && tiltDegrees(milliG, fixed, neutral).x < GOAL_DEGREES) {
    return withFault(hold(wizard, 'againstFile', elapsedMs), words('fault.fileMounting'));
  }
  const held = hold(wizard, found.right, elapsedMs);
  if (held.tipping.heldMs < TIP_MS) return held;
  const sensors = wizard.sensors.map((one) => (one === learned ? { ...one, mounting: fixed ?? found } : one));
  return passStep(withFault({ ...wizard, sensors, idleMs: 0 }, undefined), readings);
}

function followCheck(wizard: Wizard, step: TipStep, elapsedMs: number, readings: TiltReading[]): Wizard {
  const { x, y } = trialDegrees(wizard, step.sensor, readings);
  const goal = GOALS[step.direction];
  const along = x * goal.x + y * goal.y;
  const across = Math.abs(x * goal.y - y * goal.x);
  if (Math.abs(along) < Math.max(GOAL_DEGREES, across)) return hold(wizard, 'level', elapsedMs);
  const held = hold(wizard, along > 0 ? 'asked' : 'opposite', elapsedMs);
  if (held.tipping.heldMs < (along > 0 ? TIP_MS : WRONG_TIP_MS)) return held;
  if (along > 0) return passStep({ ...wizard, idleMs: 0 }, readings);
  // Left has passed by now, and no way of mounting a sensor reverses one axis alone.
  const fault = words(step.direction === 'up' ? 'fault.mirrored' : 'fault.reversed');
  return moveOn(reopen(forget(wizard, step, fault), [{ kind: 'level', player: step.player }]), readings);
}

export function followTip(wizard: Wizard, step: TipStep, elapsedMs: number, readings: TiltReading[]): Wizard {
  const learned = wizard.sensors.find(({ sensor }) => sensor === step.sensor);
  const reading = readings.find(({ sensor }) => sensor === step.sensor);
  if (!learned || !reading) return wizard;
  if (step.direction === 'right') return followDip(wizard, learned, reading.milliG, elapsedMs, readings);
  return followCheck(wizard, step, elapsedMs, readings);
}
