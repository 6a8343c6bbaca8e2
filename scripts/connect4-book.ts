// Makes the opening book of level `perfect` with the project's own solver: `npm run book`.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { type Book, BOOK_FILE, decodeBook, encodeBook } from '../apps/connect4/ai/book.ts';
import { type BookPlan, growBook, successors } from '../apps/connect4/ai/grow-book.ts';
import { createSolver, KERNEL_FILE } from '../apps/connect4/ai/solver.ts';
import { wholeNumber } from '../electron/cli/options.ts';
import { showProgress } from '../electron/cli/progress.ts';
import { messageOf } from '../electron/system/errors.ts';
import { aiFilePath, packagePath } from '../electron/system/paths.ts';

const SAVE_EVERY_MS = 5000;

interface Flags {
  file: string;
  plies: number;
  openings: number;
}

/** First all that perfect play can meet; then every opening, for hints, the coach and a change of level. */
function plansFor({ plies, openings }: Flags): Record<string, BookPlan> {
  const layers = [['']];
  while (layers.length <= openings) layers.push(successors(layers.at(-1) ?? []));
  return {
    'Own play': { roots: ['', ...successors([''])], lastPly: plies },
    'All openings': { roots: layers.flat(), lastPly: openings },
  };
}

function save(file: string, book: Book): void {
  writeFileSync(`${file}.part`, encodeBook(book), { flush: true });
  renameSync(`${file}.part`, file);
}

function makeBook(flags: Flags): void {
  const book: Book = existsSync(flags.file) ? decodeBook(readFileSync(flags.file)) : new Map();
  const solver = createSolver(new WebAssembly.Module(readFileSync(aiFilePath(KERNEL_FILE))));
  let savedAtMs = 0;
  for (const [name, plan] of Object.entries(plansFor(flags))) {
    for (const { ply, done, total } of growBook(book, solver, plan)) {
      const line = `${name}, ply ${ply}: ${done} of ${total}, ${(solver.nodes() / 1e6).toFixed(0)} M nodes so far`;
      showProgress(done < total ? line : '');
      if (done === total) console.log(line);
      if (performance.now() - savedAtMs < SAVE_EVERY_MS) continue;
      save(flags.file, book);
      savedAtMs = performance.now();
    }
  }
  save(flags.file, book);
  showProgress('');
  console.log(`${flags.file} holds ${book.size} positions.`);
}

const program = new Command('npm run book --')
  .description('Adds what is missing to the Connect 4 opening book. Stop it at any time; it carries on.')
  .option('--file <file>', 'the book', packagePath('apps/connect4/kernel', BOOK_FILE))
  .option('--plies <n>', 'cover its own play up to this many moves', wholeNumber(0, 41), 13)
  .option('--openings <n>', 'cover every position up to this many moves', wholeNumber(0, 8), 3)
  .parse();

try {
  makeBook(program.opts());
} catch (error) {
  program.error(messageOf(error));
}
