import type { Command } from 'commander';

export function addConnect4(program: Command): void {
  program.command('connect4').action(() => program.error('connect4 is not built yet'));
}
