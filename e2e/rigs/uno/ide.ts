// Builds a sketch with the Arduino IDE's own builder.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

/** Returns the hex file's path. The builder compiles again only what has changed in `buildPath`. */
export function buildAsTheIdeDoes(
  sketch: string,
  buildPath = resolve('.cache/sketches', basename(sketch, '.ino')),
): string {
  mkdirSync(buildPath, { recursive: true });
  execFileSync('arduino-builder', [
    ...['-compile', '-fqbn', 'arduino:avr:uno', '-tools', '/usr/bin', '-build-path', buildPath],
    ...['-hardware', '/usr/share/arduino/hardware', '-hardware', '/usr/share/arduino-builder'],
    // Debian's copy of the Arduino core does not compile without this.
    '-prefs=compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__',
    sketch,
  ]);
  return join(buildPath, `${basename(sketch)}.hex`);
}
