import { execFileSync, type ExecFileSyncOptions } from 'node:child_process';
import type { Command } from 'commander';
import { messageOf } from '../../electron/system/errors.ts';

/** For an install by npm that prints only errors, and takes what it can from its cache. */
export const QUIET_NPM = ['--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error'];

/** Runs a program with its output on stderr, so that stdout holds only results. Throws if it fails. */
export function run(program: string, args: string[], options: ExecFileSyncOptions = {}): void {
  execFileSync(program, args, { stdio: ['ignore', 2, 2], ...options });
}

/** Runs a program and returns what it printed. Throws if it fails. */
export function outputOf(program: string, args: string[], options: ExecFileSyncOptions = {}): string {
  return execFileSync(program, args, { stdio: ['pipe', 'pipe', 2], maxBuffer: 1 << 26, ...options })
    .toString()
    .trim();
}

export function runAsRoot(program: string, args: string[]): void {
  if (process.getuid?.() === 0) run(program, args);
  else run('sudo', [program, ...args]);
}

/** Runs a script's command line, and ends a failure with one line and status 1. */
export async function runScript(command: Command): Promise<void> {
  try {
    await command.parseAsync();
  } catch (error) {
    console.error(`${command.name()}: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
