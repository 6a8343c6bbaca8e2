import { GAMES } from '../../apps/index.ts';
import { startKiosk } from '../../e2e/rigs/kiosk.ts';
import { MONKEY_KIOSK, runMonkey } from '../../e2e/rigs/monkey.ts';
import type { Shell } from '../../e2e/rigs/shell.ts';
import { showProgress } from '../../electron/cli/progress.ts';
import { printTable } from '../report.ts';

/** Resolves to whether the box came through. */
export async function monkey(shell: Shell, inputs: number, seed: number): Promise<boolean> {
  const kiosk = await startKiosk(shell, MONKEY_KIOSK);
  const report = await runMonkey(kiosk, inputs, seed, (done) =>
    showProgress(`${done} of ${inputs} inputs`),
  ).finally(kiosk.close);
  showProgress('');

  const screens = new Map<string, Record<string, number>>();
  for (const [place, count] of Object.entries(report.visits)) {
    const [screen = '', game = ''] = place.split('/');
    screens.set(screen, { ...screens.get(screen), [game]: count });
  }
  printTable(
    `Monkey: ${inputs} inputs, seed ${seed}, ${report.replugs} unplugs, ${report.faults.length} faults. Screens entered:`,
    [...screens].map(([screen, counts]) => ({
      screen,
      ...Object.fromEntries(GAMES.map(({ id, title }) => [`in ${title}`, counts[id] ?? 0])),
    })),
  );
  for (const fault of new Set(report.faults)) console.log(fault);
  return report.faults.length === 0;
}
