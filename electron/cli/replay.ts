import type { Command } from 'commander';

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description(
      'play a stored replay or saved game through the rules that recorded it, and print the result',
    )
    .argument('<file>', 'a replay-*.json, save-*.json or ghost from the data folder')
    .option('--game <id>', 'the game of a file that does not name it')
    .action(async (file: string, { game }: { game?: string }) => {
      // Loaded here, so that the other commands start without any game's rules.
      const { playFile } = await import('./replay/play-file.ts');
      console.log(JSON.stringify(await playFile(file, game)));
    });
}
