import type { Browser } from '@playwright/test';
import { GAMES } from '../../apps/index.ts';
import { goalsOf, type PhaseName, type PhaseReport, runPhase } from '../../e2e/rigs/monkey/run.ts';
import { placeName } from '../../e2e/rigs/monkey/watch.ts';
import { showProgress } from '../../electron/cli/progress.ts';
import { SCREEN_NAMES } from '../../renderer/state/screens.ts';
import { printTable } from '../report.ts';

type Result = PhaseReport & { name: PhaseName; seconds: number };

function printReach(results: readonly Result[]): void {
  const entered = (place: string): number =>
    results.reduce((sum, { reached }) => sum + (reached.get(place) ?? 0), 0);
  const screens = SCREEN_NAMES.filter(entered);
  console.log(
    `\nIt entered ${screens.length} of the ${SCREEN_NAMES.length} screens: ` +
      `${screens.map((screen) => `${screen} ${entered(screen)}`).join(', ')}.`,
  );
  const endings = GAMES.map(({ id, title }) => `${title} ${entered(placeName('gameover', id))}`);
  console.log(`\nGames over: ${endings.join(', ')}.`);
}

/** Resolves to whether the box came through and every goal was reached. The phases share the inputs evenly. */
export async function monkey(
  browser: Browser,
  names: readonly PhaseName[],
  inputs: number,
  seed: number,
): Promise<boolean> {
  const results: Result[] = [];
  for (const name of names) {
    showProgress(`The monkey's ${name} phase`);
    const startMs = performance.now();
    const report = await runPhase(browser, name, inputs / names.length, seed);
    results.push({ ...report, name, seconds: Math.round((performance.now() - startMs) / 1000) });
  }
  showProgress('');

  printTable(
    `Monkey, seed ${seed}`,
    results.map(({ name, inputs: made, seconds, missed, faults }) => ({
      phase: name,
      'random inputs': made,
      seconds,
      'goals reached': `${goalsOf(name).length - missed.length} of ${goalsOf(name).length}`,
      'not reached': missed.join(', ') || 'none',
      faults: faults.length,
    })),
  );
  printReach(results);
  for (const { name, faults } of results) for (const fault of faults) console.log(`\n${name}: ${fault}`);
  return results.every(({ missed, faults }) => missed.length + faults.length === 0);
}
