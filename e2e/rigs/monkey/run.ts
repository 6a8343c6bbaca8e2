// The monkey's phases, and what each must reach.
import type { Browser } from '@playwright/test';
import { messageOf } from '../../../electron/system/errors.ts';
import { SCREEN_NAMES } from '../../../renderer/state/screens.ts';
import { chromiumShell } from '../shell.ts';
import { startMonkey } from './monkey.ts';
import { child } from './phases/child.ts';
import { dropped } from './phases/dropped.ts';
import { event } from './phases/event.ts';
import { operator } from './phases/operator.ts';
import { phones } from './phases/phones.ts';
import { tournament } from './phases/tournament.ts';
import { goHome, screenOf } from './ways.ts';

const PHASES = { child, operator, event, tournament, phones, dropped };
export type PhaseName = keyof typeof PHASES;
export const PHASE_NAMES = Object.keys(PHASES) as PhaseName[];

/** A screen that no phase names falls to the operator's, so a new one is reported until the monkey reaches it. */
export function goalsOf(name: PhaseName, screens: readonly string[] = SCREEN_NAMES): string[] {
  const named = Object.values(PHASES).flatMap(({ goals }) => goals);
  const rest = name === 'operator' ? screens.filter((screen) => !named.includes(screen)) : [];
  return [...PHASES[name].goals, ...rest];
}

export interface PhaseReport {
  inputs: number;
  reached: Map<string, number>;
  missed: string[];
  /** Exceptions, screens with no way out, stuck controls, and anything of the operator's that a visitor got to. */
  faults: string[];
}

/** Runs whole laps until it has made at least this many random inputs. */
export async function runPhase(
  browser: Browser,
  name: PhaseName,
  leastInputs: number,
  seed: number,
): Promise<PhaseReport> {
  const { options, lap } = PHASES[name];
  const monkey = await startMonkey(chromiumShell(browser), seed, options);
  const { watch, kiosk } = monkey;
  try {
    do await lap(monkey, browser);
    while (monkey.inputs < leastInputs);
    await goHome(monkey);
  } catch (error) {
    const screen = await screenOf(monkey).catch(() => 'unknown');
    watch.faults.push(`Stopped on the ${screen} screen: ${messageOf(error)}`);
  } finally {
    await monkey.close();
  }
  return {
    inputs: monkey.inputs,
    reached: watch.reached,
    missed: goalsOf(name).filter((goal) => watch.count(goal) === 0),
    faults: [...new Set([...kiosk.errors, ...watch.faults])],
  };
}
