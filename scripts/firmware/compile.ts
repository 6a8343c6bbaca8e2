// Compiles a sketch folder with Debian's avr-gcc and Arduino core, using the Arduino IDE's own flags.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';

export const SKETCH_FOLDER = 'firmware-protocol/uno';
export const PROFILES = ['pad', 'board'] as const;
export type Profile = (typeof PROFILES)[number];

const CACHE = '.cache/firmware';
const ARDUINO = '/usr/share/arduino/hardware/arduino/avr';
const CORE = `${ARDUINO}/cores/arduino`;
const INSTALL_HINT = 'On Debian: apt-get install gcc-avr avr-libc arduino-core-avr';

const FLAGS = [
  ...['-mmcu=atmega328p', '-DF_CPU=16000000L', '-DARDUINO=10819', '-DARDUINO_AVR_UNO', '-DARDUINO_ARCH_AVR'],
  ...['-Os', '-flto', '-ffunction-sections', '-fdata-sections', '-Wall', '-Wextra'],
  ...['-I', CORE, '-I', `${ARDUINO}/variants/standard`],
];
const CPP_FLAGS = ['-std=gnu++11', '-fno-exceptions', '-fno-threadsafe-statics'];

export interface Firmware {
  hexPath: string;
  flashBytes: number;
  /** Before any stack. */
  staticRamBytes: number;
}

function run(tool: string, args: string[]): string {
  const { error, status, stdout, stderr } = spawnSync(tool, args, { encoding: 'utf8' });
  if (error) throw new Error(`Cannot run ${tool} (${error.message}). ${INSTALL_HINT}`);
  if (status !== 0) throw new Error(/^.*error: .*$/m.exec(stderr)?.[0] ?? `${tool} failed: ${stderr.trim()}`);
  if (stderr) console.error(stderr.trimEnd());
  return stdout;
}

function build(sources: string[], defines: string[], folder: string): void {
  if (!existsSync(CORE)) throw new Error(`There is no Arduino core at ${CORE}. ${INSTALL_HINT}`);
  const elf = join(folder, 'sketch.elf');
  const coreObjects = ['wiring', 'hooks'].map((name) => {
    const object = join(folder, `${name}.o`);
    run('avr-gcc', [...FLAGS, '-std=gnu11', '-c', `${CORE}/${name}.c`, '-o', object]);
    return object;
  });
  const inputs = [...coreObjects, '-x', 'c++', `${CORE}/main.cpp`, ...sources];
  run('avr-gcc', [...FLAGS, ...CPP_FLAGS, ...defines, '-Wl,--gc-sections', ...inputs, '-o', elf]);
  run('avr-objcopy', ['-O', 'ihex', '-R', '.eeprom', elf, join(folder, 'sketch.hex')]);
}

/** Builds apart and then renames, because tests ask for the same firmware at the same time. */
function buildOnce(sources: string[], defines: string[], folder: string): void {
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(`${folder}-`);
  try {
    build(sources, defines, scratch);
    renameSync(scratch, folder);
  } catch (error) {
    rmSync(scratch, { recursive: true });
    if (!existsSync(folder)) throw error;
  }
}

/** Sources that were compiled before are not compiled again. */
export function compileFirmware(profile: Profile, sketchFolder = SKETCH_FOLDER): Firmware {
  const files = readdirSync(sketchFolder)
    .filter((name) => /\.(ino|cpp|h)$/.test(name))
    .map((name) => join(sketchFolder, name));
  const defines = profile === 'board' ? ['-DPROFILE_BOARD='] : [];
  const hash = createHash('sha1').update([...FLAGS, ...CPP_FLAGS, ...defines].join());
  for (const file of files) hash.update(readFileSync(file));
  const folder = join(CACHE, hash.digest('hex'));
  const sources = files.filter((file) => !file.endsWith('.h'));
  if (!existsSync(folder)) buildOnce(sources, defines, folder);
  const sizes = run('avr-size', [join(folder, 'sketch.elf')]).match(/\d+/g) ?? [];
  const [text = 0, data = 0, bss = 0] = sizes.map(Number);
  return { hexPath: join(folder, 'sketch.hex'), flashBytes: text + data, staticRamBytes: data + bss };
}
