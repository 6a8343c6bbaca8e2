// Runs a TypeScript program under this computer's Node, on a real Linux kernel in QEMU.
import { spawn } from 'node:child_process';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'esbuild';
import { REQUIRE_BANNER } from '../../../scripts/build/node.ts';
import { EXIT_LINE, writeInitramfs } from './initramfs.ts';
import { guestKernel } from './kernel.ts';

export { whyNoGuest } from './kernel.ts';

export interface GuestOptions {
  /** Bundled, then run as root. It sees this computer's files read-only, and may write under /run. */
  program: string;
  args?: string[];
  /** Loaded with what they depend on: `ext4`, `i2c-stub chip_addr=0x18`. */
  modules?: string[];
  /** Raw disk images, which become /dev/vda and so on. */
  drives?: string[];
  /** Shell lines run before the program, whose root is at /host: `mount /dev/vda /host/mnt`. */
  setup?: string;
  /** Added to QEMU's own. */
  qemuArgs?: string[];
}

export interface Guest {
  /** All that the program and the kernel have printed so far. */
  lines: string[];
  /** The first line that matches, from index `from` on. Rejects, with the output, if the guest ends first. */
  waitFor(pattern: RegExp, from?: number): Promise<RegExpExecArray>;
  /** Writes a line to the program's standard input. */
  send(line: string): void;
  /** The program's exit code, or null if the guest ended without one. */
  exited: Promise<number | null>;
  /** Pulls the plug: whatever the guest had not written to its drives is lost. */
  kill(): Promise<void>;
}

async function bundle(program: string, outfile: string): Promise<void> {
  await build({
    entryPoints: [program],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: REQUIRE_BANNER,
    external: ['koffi', 'serialport', '@serialport/*'],
    logLevel: 'warning',
  });
}

function qemuArguments(kernelDir: string, initramfs: string, drives: string[]): string[] {
  return [
    // Emulated, because inside some virtual machines KVM is offered and then never boots the kernel.
    ...'-accel tcg -cpu max -m 768 -nodefaults -nic none -display none -no-reboot'.split(' '),
    ...['-chardev', 'stdio,id=console,signal=off', '-serial', 'chardev:console'],
    ...['-virtfs', 'local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap'],
    ...['-kernel', join(kernelDir, 'vmlinuz'), '-initrd', initramfs],
    ...['-append', 'console=ttyS0 loglevel=1 panic=-1 no_timer_check cryptomgr.notests mitigations=off'],
    ...drives.flatMap((file) => ['-drive', `file=${resolve(file)},format=raw,if=virtio`]),
  ];
}

export async function bootGuest(options: GuestOptions): Promise<Guest> {
  const { program, args = [], modules = [], drives = [], setup = '', qemuArgs = [] } = options;
  const kernel = await guestKernel();
  // Inside the project, so that the bundle finds the native modules.
  await mkdir('.cache', { recursive: true });
  const work = await mkdtemp(resolve('.cache/guest-'));
  await bundle(program, join(work, 'program.mjs'));
  const initramfs = await writeInitramfs(kernel, work, {
    modules: drives.length > 0 ? ['virtio_blk', ...modules] : modules,
    setup,
    command: [process.execPath, join(work, 'program.mjs'), ...args],
  });

  const qemu = spawn('qemu-system-x86_64', [...qemuArguments(kernel.dir, initramfs, drives), ...qemuArgs]);
  const pullPlug = (): boolean => qemu.kill('SIGKILL');
  process.once('exit', pullPlug);
  const lines: string[] = [];
  let hasEnded = false;
  let wake = (): void => undefined;
  let changed = new Promise<void>((done) => (wake = done));

  function print(line: string): void {
    lines.push(line);
    wake();
    changed = new Promise((done) => (wake = done));
  }
  for (const input of [qemu.stdout, qemu.stderr]) createInterface({ input }).on('line', print);
  for (const emitter of [qemu, qemu.stdin]) emitter.on('error', (error: Error) => print(error.message));

  const exited = new Promise((done) => qemu.on('close', done)).then(async () => {
    hasEnded = true;
    wake();
    process.off('exit', pullPlug);
    await rm(work, { recursive: true, force: true });
    const last = lines.find((line) => line.startsWith(EXIT_LINE));
    return last ? Number(last.slice(EXIT_LINE.length)) : null;
  });

  return {
    lines,
    exited,
    async waitFor(pattern, from = 0) {
      for (let index = from; ; index++) {
        while (index >= lines.length && !hasEnded) await changed;
        const line = lines[index];
        if (line === undefined) throw new Error(`The guest ended before ${pattern}:\n${lines.join('\n')}`);
        const match = pattern.exec(line);
        if (match) return match;
      }
    },
    send: (line) => void qemu.stdin.write(`${line}\n`),
    async kill() {
      pullPlug();
      await exited;
    },
  };
}
