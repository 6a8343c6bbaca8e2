// Makes the weights by which the Connect 4 solver orders its moves: `npm run connect4:ordering`.
import { readFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { createSolver, KERNEL_FILE, SMALLEST_TABLE_BITS } from '../apps/connect4/ai/solver.ts';
import { STARTING_WEIGHTS, tuneOrdering, WEIGHT_ROWS } from '../apps/connect4/ai/tune-ordering.ts';
import { wholeNumber } from '../electron/cli/options.ts';
import { showProgress } from '../electron/cli/progress.ts';
import { aiFilePath, packagePath } from '../electron/system/paths.ts';

function sourceOf(weights: readonly number[]): string {
  const terms = weights.length / WEIGHT_ROWS.length;
  const rows = WEIGHT_ROWS.map(
    (name, row) => `  ${weights.slice(row * terms, (row + 1) * terms).join(', ')}, // ${name}\n`,
  );
  return `// Made by scripts/connect4-ordering.ts. One column for each term of \`promiseOf\`.
export const WEIGHTS = memory.data<i32>([\n${rows.join('')}]);\n`;
}

const { file, seed, rounds } = new Command('npm run connect4:ordering --')
  .description("Tunes the Connect 4 solver's move ordering for the fewest nodes on random positions.")
  .option('--file <file>', 'where the weights go', packagePath('apps/connect4/kernel/ordering-weights.ts'))
  .option('--seed <n>', 'picks the positions', wholeNumber(0, 2 ** 32 - 1), 1)
  .option('--rounds <n>', 'how many positions to try', wholeNumber(1, 10_000_000), 20_000)
  .parse()
  .opts<{ file: string; seed: number; rounds: number }>();

const kernel = new WebAssembly.Module(readFileSync(aiFilePath(KERNEL_FILE)));
// The table is emptied before each search, so the smallest is the quickest.
const solver = createSolver(kernel, undefined, { tableBits: SMALLEST_TABLE_BITS });
let [tuned, done] = [STARTING_WEIGHTS, 0];
for (tuned of tuneOrdering(solver, seed, rounds)) {
  if (++done % 100 === 0) showProgress(`Round ${done} of ${rounds}`);
}
showProgress('');
writeFileSync(file, sourceOf(tuned));
console.log(`Wrote ${file} after ${(solver.nodes() / 1e6).toFixed(0)} M nodes. Run npm run build to use it.`);
