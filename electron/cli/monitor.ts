import type { Command } from 'commander';

export function addMonitor(program: Command): void {
  program.command('monitor').action(() => program.error('monitor is not built yet'));
}
