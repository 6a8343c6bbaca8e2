// Makes the coach's book of wins, draws and losses with the project's own solver: `npm run connect4:verdicts`.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { growVerdicts } from '../apps/connect4/ai/grow-verdicts.ts';
import { createSolver, KERNEL_FILE } from '../apps/connect4/ai/solver.ts';
import { decodeVerdictBook, emptyVerdictBook, VERDICT_BOOK_FILE } from '../apps/connect4/ai/verdict-book.ts';
import { showProgress } from '../electron/cli/progress.ts';
import { messageOf } from '../electron/system/errors.ts';
import { aiFilePath, packagePath } from '../electron/system/paths.ts';

const SAVE_EVERY_MS = 5000;
/** 540 MB. The openings share much of their search, as far as the table holds it. */
const TABLE_BITS = 25;

function makeVerdicts({ file }: { file: string }): void {
  const book = existsSync(file) ? decodeVerdictBook(readFileSync(file)) : emptyVerdictBook();
  const kernel = new WebAssembly.Module(readFileSync(aiFilePath(KERNEL_FILE)));
  const solver = createSolver(kernel, undefined, { tableBits: TABLE_BITS });
  function save(): void {
    writeFileSync(`${file}.part`, book, { flush: true });
    renameSync(`${file}.part`, file);
  }

  let [added, savedAtMs] = [0, 0];
  for (const { ply, done, total } of growVerdicts(book, solver)) {
    added++;
    showProgress(`Ply ${ply}: ${done} of ${total}, ${(solver.nodes() / 1e6).toFixed(0)} M nodes so far`);
    if (performance.now() - savedAtMs < SAVE_EVERY_MS) continue;
    save();
    savedAtMs = performance.now();
  }
  save();
  showProgress('');
  console.log(`${file} is complete, after adding ${added} positions.`);
}

const program = new Command('npm run connect4:verdicts --')
  .description("Adds what is missing to the Connect 4 coach's book. Stop it at any time; it carries on.")
  .option('--file <file>', 'the book', packagePath('apps/connect4/kernel', VERDICT_BOOK_FILE))
  .parse();

try {
  makeVerdicts(program.opts());
} catch (error) {
  program.error(messageOf(error));
}
