// Runs OpenSCAD on the case's source.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const SOURCE = 'case/case.scad';

/** Values that replace those at the top of the source. */
export type Settings = Record<string, number | number[] | boolean | string>;

/** The source refused a value. The message is written for the maker. */
export class Refusal extends Error {}

export interface Rendering {
  file: Buffer;
  /** The value of one of the source's `echo(name = value)` lines. */
  echoed(name: string): unknown;
}

export function render(format: 'svg' | 'stl' | 'png', settings: Settings, flags: string[] = []): Rendering {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-case-'));
  const output = join(folder, `out.${format}`);
  const defines = Object.entries(settings).flatMap(([name, value]) => [
    '-D',
    `${name}=${JSON.stringify(value)}`,
  ]);
  const openscad = ['openscad', '-o', output, ...defines, ...flags, SOURCE];
  // Only pictures need a display.
  const needsDisplay = format === 'png' && process.platform === 'linux';
  const [command = '', ...args] = needsDisplay ? ['xvfb-run', '--auto-servernum', ...openscad] : openscad;
  try {
    const { error, status, stdout, stderr } = spawnSync(command, args, { encoding: 'utf8' });
    if (error) throw new Refusal(`${command} could not be run (${error.message}). Is it installed?`);
    const log = stdout + stderr;
    const refusal = /^ERROR: Assertion .* failed: "(.*)" in file/m.exec(log);
    if (refusal) throw new Refusal(refusal[1]);
    // A warning means that something was left out of the drawing.
    if (status !== 0 || /^(WARNING|ERROR):/m.test(log)) throw new Error(`OpenSCAD failed:\n${log}`);
    return {
      file: readFileSync(output),
      echoed: (name) => JSON.parse(new RegExp(`^ECHO: ${name} = (.*)$`, 'm').exec(log)?.[1] ?? '') as unknown,
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
