import type { Command } from 'commander';

export function addConfig(program: Command): void {
  program
    .command('config')
    .description('work with the config file')
    .command('check')
    .description('print the effective config as JSON, or the line and cause of the error')
    .argument('<file>', 'a tiltbox.toml')
    .action(async (file: string) => {
      // Loaded here, so that the other commands start without the TOML parser.
      const { describeConfig, readConfigFile } = await import('../config/index.ts');
      console.log(JSON.stringify(describeConfig(await readConfigFile(file)), null, 2));
    });
}
