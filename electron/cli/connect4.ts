import { randomInt } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { type Command, InvalidArgumentError } from 'commander';
import { createAi, type Task } from '../../apps/connect4/ai/tasks.ts';
import { CELLS, faultOf, type Position } from '../../apps/connect4/board.ts';
import { asLevel, type Level } from '../../apps/connect4/levels.ts';
import { aiFilePath } from '../system/paths.ts';
import { MAX_LINE_CHARACTERS, positionIn, readLines } from './connect4-lines.ts';
import { warn } from './messages.ts';
import { wholeNumber } from './options.ts';
import { showProgress } from './progress.ts';

const EMPTY_BOARD = '-';
const MAX_SEED = 2 ** 32 - 1;
const INPUT_HELP = `
Reads standard input. The first word of each line is a position: the moves so far, as columns
1 to 7, such as 4453, or ${EMPTY_BOARD} for the empty board. Three or more single columns parted by spaces,
such as 4 4 5 3, are one position too.`;

function parseLevel(text: string): Level {
  const level = asLevel(text.trim().toLowerCase());
  if (!level) throw new InvalidArgumentError('Give 0 to 5, or perfect.');
  return level;
}

function refuse(lineNumber: number, cause: string): void {
  warn(`line ${lineNumber}: ${cause}`);
  process.exitCode = 1;
}

/** Prints each position with its answer. A bad line is named, and the others are still answered. */
async function answerLines(taskFor: (position: Position, lineNumber: number) => Task): Promise<void> {
  const search = { name: '', startedMs: 0, shownSeconds: 0 };
  const ai = createAi(
    (name) => readFile(aiFilePath(name)),
    () => {
      const seconds = Math.floor((performance.now() - search.startedMs) / 1000);
      if (seconds > search.shownSeconds) showProgress(`Searching ${search.name}: ${seconds} s`);
      search.shownSeconds = seconds;
    },
  );

  for await (const { number, text } of readLines(process.stdin)) {
    if (text === undefined) refuse(number, `longer than ${MAX_LINE_CHARACTERS} characters`);
    const word = positionIn(text ?? '');
    if (!word) continue;
    const position = word === EMPTY_BOARD ? '' : word;
    const fault = faultOf(position);
    if (fault) {
      refuse(number, `${JSON.stringify(word.slice(0, CELLS + 1))}: ${fault}`);
      continue;
    }
    Object.assign(search, { name: `line ${number}`, startedMs: performance.now(), shownSeconds: 0 });
    for await (const finding of ai(taskFor(position, number))) {
      if (search.shownSeconds > 0) showProgress('');
      const answer = finding.kind === 'solve' ? finding.score : 'column' in finding && finding.column;
      // Waiting for the write lets a slow reader hold the search back, and a closed one end it.
      await new Promise((resolve) => process.stdout.write(`${word} ${answer}\n`, resolve));
    }
  }
}

export function addConnect4(program: Command): void {
  const connect4 = program.command('connect4').description('ask the Connect 4 AI about positions');

  connect4
    .command('solve')
    .description('print each position with its exact score for the side to move')
    .addHelpText('after', INPUT_HELP)
    .action(() => answerLines((position) => ({ kind: 'solve', position })));

  connect4
    .command('move')
    .description('print each position with the column that the computer plays')
    .requiredOption('--level <level>', '0 to 5, or perfect', parseLevel)
    .option('--seed <n>', 'makes the choice among equal moves repeatable', wholeNumber(0, MAX_SEED))
    .addHelpText('after', INPUT_HELP)
    .action(({ level, seed = randomInt(MAX_SEED) }: { level: Level; seed?: number }) =>
      answerLines((position, lineNumber) => ({
        kind: 'move',
        position,
        level,
        seed: seed + lineNumber * CELLS,
      })),
    );
}
