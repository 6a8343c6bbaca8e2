import type { Command } from 'commander';

export function add2048(program: Command): void {
  program.command('2048').action(() => program.error('2048 is not built yet'));
}
