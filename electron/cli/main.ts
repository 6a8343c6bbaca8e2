#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { codeOf, messageOf } from '../system/errors.ts';
import { defaultConfigFile, defaultDataDir, packagePath } from '../system/paths.ts';
import { add2048 } from './2048.ts';
import { addConfig } from './config.ts';
import { addConnect4 } from './connect4.ts';
import { addDoctor } from './doctor.ts';
import { addGame } from './game.ts';
import { addMarble } from './marble.ts';
import { addMonitor } from './monitor.ts';
import { keepConsolePrintable, printable } from './printable.ts';
import { addReplay } from './replay.ts';
import { addResults } from './results.ts';
import { addScores } from './scores.ts';
import { addStart } from './start.ts';

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string };

keepConsolePrintable();

const program = new Command('tiltbox')
  .description('An arcade box for the Raspberry Pi')
  .version(version)
  .option('--config <file>', `the config file (default: ${defaultConfigFile()})`)
  .option('--data <dir>', `the folder for scores and saved games (default: ${defaultDataDir()})`)
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({
    outputError: (text, write) =>
      write(
        `tiltbox: ${printable(text)
          .replace(/^error: /, '')
          .trim()
          .replace(/\n/g, ' ')}\n`,
      ),
  });

for (const add of [
  addStart,
  addMonitor,
  addDoctor,
  addConfig,
  addScores,
  addResults,
  addReplay,
  addConnect4,
  add2048,
  addMarble,
  addGame,
])
  add(program);

// A reader such as `head` may leave early; that is no failure.
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`tiltbox: ${messageOf(error)}`);
  process.exitCode = 1;
}
