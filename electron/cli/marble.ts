import { basename } from 'node:path';
import type { Command } from 'commander';
import { checkLevel, type Verdict } from '../../apps/marble/bot/check-bot.ts';
import { LevelError } from '../../apps/marble/level-error.ts';
import { LEVEL_COUNT, stageOf } from '../../apps/marble/levels/index.ts';
import { nameOf } from '../../apps/marble/words.ts';
import { say } from '../../apps/kit/say.ts';
import { messageOf } from '../system/errors.ts';
import { readTextFile } from '../system/text-file.ts';
import { warn } from './messages.ts';
import { showProgress } from './progress.ts';

const MAX_FILE_BYTES = 1024 * 1024;

function report(level: string, verdict: Verdict, complaint?: string): void {
  showProgress('');
  console.log(JSON.stringify({ level, ...verdict }));
  if (verdict.solved) return;
  warn(complaint ?? `${level}: ${verdict.reason}`);
  process.exitCode = 1;
}

async function checkFile(file: string): Promise<void> {
  showProgress(`Playing ${basename(file)}`);
  try {
    report(file, checkLevel(await readTextFile(file, MAX_FILE_BYTES)));
  } catch (error) {
    const reason = messageOf(error);
    // An error from reading the file names it already.
    report(file, { solved: false, reason }, error instanceof LevelError ? undefined : reason);
  }
}

function checkBuiltIn(): void {
  for (let number = 0; number < LEVEL_COUNT; number++) {
    const level = `${stageOf(number)} ${say(nameOf(number))}`;
    showProgress(`Playing ${level}`);
    report(level, checkLevel(number));
  }
}

async function check(files: string[]): Promise<void> {
  if (files.length === 0) checkBuiltIn();
  for (const file of files) await checkFile(file);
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
