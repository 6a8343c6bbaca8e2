import type { Command } from 'commander';

export function addConfig(program: Command): void {
  program.command('config').action(() => program.error('config is not built yet'));
}
