import { basename } from 'node:path';
import type { Command } from 'commander';
import { checkLevel, type Verdict } from '../../apps/marble/bot/check.ts';
import { LEVEL_COUNT, stageOf } from '../../apps/marble/levels/index.ts';
import { nameOf } from '../../apps/marble/words.ts';
import { say } from '../../apps/kit/say.ts';
import { messageOf } from '../system/errors.ts';
import { readTextFile } from '../system/text-file.ts';
import { showProgress } from './progress.ts';

const MAX_FILE_BYTES = 1024 * 1024;

/** A file's name may hold characters that would command the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, '?');

async function checkFile(file: string): Promise<Verdict> {
  try {
    return checkLevel(await readTextFile(file, MAX_FILE_BYTES));
  } catch (error) {
    return { solved: false, reason: messageOf(error) };
  }
}

async function check(files: string[]): Promise<void> {
  const jobs =
    files.length > 0
      ? files.map((file) => ({ level: file, play: () => checkFile(file) }))
      : Array.from({ length: LEVEL_COUNT }, (_, number) => ({
          level: `${stageOf(number)} ${say(nameOf(number))}`,
          play: () => checkLevel(number),
        }));

  for (const { level, play } of jobs) {
    showProgress(`Playing ${printable(basename(level))}`);
    const verdict = await play();
    showProgress('');
    console.log(JSON.stringify({ level, ...verdict }));
    if (verdict.solved) continue;
    console.error(
      printable(
        verdict.reason.includes(level)
          ? `tiltbox: ${verdict.reason}`
          : `tiltbox: ${level}: ${verdict.reason}`,
      ),
    );
    process.exitCode = 1;
  }
}

export function addMarble(program: Command): void {
  program
    .command('marble')
    .description('the levels of Marble')
    .command('check')
    .description('have a bot play each level, and print a line of JSON for each')
    .argument('[files...]', 'level files (default: the built-in levels)')
    .action(check);
}
