import type { Command } from 'commander';
import { launchOptionsOf, shellName } from './start.ts';

// Each command's code is loaded when it runs, so that the others start without the parsers.

async function make(folder: string): Promise<void> {
  const { makeGame } = await import('./game/new.ts');
  const title = await makeGame(folder);
  const typed = /^[\p{L}\p{N}_./\\:-]+$/u.test(folder) ? folder : `"${folder}"`;
  console.log(`Made "${title}" in ${folder}. Its code is in game.js.`);
  console.log(`To play it while you change it, type: tiltbox game dev ${typed}`);
}

async function check(path: string): Promise<void> {
  const { printCheck } = await import('./game/report.ts');
  if (!(await printCheck(path))) process.exitCode = 1;
}

async function dev(path: string, flags: object, command: Command): Promise<void> {
  const options = launchOptionsOf(flags, command);
  const { developGame } = await import('./game/dev.ts');
  await developGame(path, options);
}

export function addGame(program: Command): void {
  const game = program.command('game').description('make a game of your own, in plain JavaScript');
  game
    .command('new')
    .description('write a working tilt game to start from')
    .argument('<dir>', "a new or empty folder; its name becomes the game's id")
    .action(make);
  game
    .command('check')
    .description('say what would not work on the box')
    .argument('[dir]', "the game's folder, or a zip of it", '.')
    .action(check);
  const playing = game
    .command('dev')
    .description('play a game as the box would, reloading it on every save and showing its errors')
    .argument('[dir]', "the game's folder, or a zip of it", '.')
    .option(
      '--shell <name>',
      'chromium, electron, or none to print the address (default: Chromium, else none)',
      shellName,
    )
    .action(dev);
  for (const option of program.commands.find((command) => command.name() === 'start')?.options ?? [])
    if (!['--shell', '--smoke', '--windowed'].includes(option.long ?? '')) playing.addOption(option);
}
