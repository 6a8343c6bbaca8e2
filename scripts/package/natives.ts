import { closeSync, lstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../electron/system/errors.ts';

/** By Debian's name for the processor: Node's name, and the number in an ELF header. */
export const ARCHITECTURES = {
  arm64: { cpu: 'arm64', elfMachine: 183 },
  amd64: { cpu: 'x64', elfMachine: 62 },
} as const;
export type Architecture = keyof typeof ARCHITECTURES;

const ELF_MAGIC = '7f454c46';
/** Windows, and macOS thin and universal. */
const OTHER_SYSTEMS_MAGIC = /^(4d5a|cffaedfe|cafebabe)/;
/** The real binary is some 200 MB. */
const SMALLEST_REAL_ELECTRON_BYTES = 50_000_000;

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    lstatSync(join(folder, path)).isFile(),
  );
}

function headOf(file: string): Buffer {
  const head = Buffer.alloc(20);
  const descriptor = openSync(file, 'r');
  readSync(descriptor, head);
  closeSync(descriptor);
  return head;
}

function runsOn(head: Buffer, architecture: Architecture): boolean {
  return (
    head.toString('hex').startsWith(ELF_MAGIC) &&
    head.readUInt16LE(18) === ARCHITECTURES[architecture].elfMachine
  );
}

/** Throws if any native file under `folder` is for another processor or system, or a native module is missing. */
export function checkNatives(folder: string, architecture: Architecture): void {
  const natives = filesUnder(folder)
    .map((path) => ({ path, head: headOf(join(folder, path)) }))
    .filter(({ path, head }) => {
      const magic = head.toString('hex');
      return path.endsWith('.node') || magic.startsWith(ELF_MAGIC) || OTHER_SYSTEMS_MAGIC.test(magic);
    });
  const wrong = natives.filter(({ head }) => !runsOn(head, architecture)).map(({ path }) => path);
  if (wrong.length > 0) throw new Error(`Not built for ${architecture} Linux: ${wrong.join(', ')}`);
  for (const name of ['koffi', 'bindings-cpp']) {
    if (!natives.some(({ path }) => path.includes(name)))
      throw new Error(`${name} has no binary for ${architecture}.`);
  }
}

/** Electron loads only what was unpacked beside its archive, so Node's copies of the modules must not count. */
export function checkElectronNatives(electronFolder: string, architecture: Architecture): void {
  const unpacked = join(electronFolder, 'resources/app.asar.unpacked');
  try {
    checkNatives(unpacked, architecture);
  } catch (error) {
    throw new Error(`Electron's own copy is incomplete: ${messageOf(error)}`, { cause: error });
  }
}

export function checkRealElectron(file: string, architecture: Architecture): void {
  if (statSync(file).size < SMALLEST_REAL_ELECTRON_BYTES || !runsOn(headOf(file), architecture)) {
    throw new Error(`${file} is not a real Electron binary for ${architecture}`);
  }
}
