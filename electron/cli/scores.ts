import type { Command } from 'commander';

export function addScores(program: Command): void {
  program.command('scores').action(() => program.error('scores is not built yet'));
}
