import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { type Card, CARD_DEVICES, peakOf } from './sound-cards.ts';
import type { System } from './system.ts';

/** Generous enough for software emulation on a busy machine. */
const PATIENCE_MS = 30 * 60_000;

export const CONSOLE_LOG = '.cache/boot/console.log';

export interface Machine {
  /** Runs a script as the guest's root and returns what it printed. Rejects if it fails. */
  sh(script: string): Promise<string>;
  /** Writes to the guest's /dev/ttyS2, as a controller would. */
  type(text: string): void;
  screen(): Promise<PNG>;
  /** From now on, listens to a sound card. The result gives the loudest sample since, from 0 to 1. */
  listenTo(card: Card): () => number;
  /** Gives QEMU a command of its QMP protocol. */
  qmp(command: string, parameters?: object): Promise<void>;
  plugInMouse(): Promise<void>;
  moveMouse(): Promise<void>;
  isOn(): boolean;
  /** Pulls the plug, if the guest has not switched itself off. */
  unplug(): Promise<void>;
}

export async function until<Value>(
  what: string,
  probe: () => Value | Promise<Value>,
): Promise<NonNullable<Value>> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(250)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

const ACCELERATORS = {
  kvm: ['-accel', 'kvm', '-cpu', 'host', '-smp', '2'],
  // The guest's clock counts instructions, so that a slow or busy computer trips none of its watchdogs.
  tcg: ['-accel', 'tcg', '-cpu', 'Nehalem', '-icount', 'shift=1', '-rtc', 'clock=vm'],
  // Faster, for long work that no watchdog times. On a busy computer a second processor only waits for the first.
  freeRunningTcg: ['-accel', 'tcg', '-cpu', 'Nehalem'],
};
export type Accelerator = keyof typeof ACCELERATORS;

/** Some virtual machines offer a KVM that cannot run an ordinary kernel, so this boots one as far as its panic. */
export function accelerator({ kernel }: System): Accelerator {
  const machine = ['-nodefaults', '-nic', 'none', '-display', 'none', '-no-reboot', '-serial', 'stdio'];
  const args = [...ACCELERATORS.kvm, ...machine, '-kernel', kernel, '-append', 'console=ttyS0 panic=-1'];
  const { stdout } = spawnSync('qemu-system-x86_64', args, { timeout: 10_000, encoding: 'utf8' });
  return stdout?.includes('Kernel panic') ? 'kvm' : 'tcg';
}

/** Sends a request and resolves to the first match of `reply` in what comes back. */
function conversation(socket: Socket): (request: string, reply: RegExp) => Promise<RegExpExecArray> {
  let heard = '';
  socket.on('data', (chunk) => (heard += String(chunk).replaceAll('\r', ''))).on('error', () => undefined);
  return (request, reply) => {
    heard = '';
    socket.write(request);
    return until(`an answer to ${request.slice(0, 60)}`, () => {
      const match = reply.exec(heard);
      if (!match && socket.closed) throw new Error('The guest went off.');
      return match;
    });
  };
}

/** A capture shows only what is drawn in software, the cursor included. */
const NO_GPU = ['WLR_RENDERER=pixman', 'WLR_NO_HARDWARE_CURSORS=1'].map((pair) => `systemd.setenv=${pair}`);

export interface Boot {
  system: System;
  /** The first is the root; they appear as /dev/vda, /dev/vdb and so on. */
  drives: string[];
  kernelArguments: string[];
  accel: Accelerator;
  /** The size that each screen prefers, as [width, height]. */
  screens?: [number, number][];
  /** More of QEMU's command line, where a later option overrides an earlier one. */
  qemuArguments?: string[];
}

/** Boots a PC with two sound cards, but no network, keyboard or mouse. systemd's debug shell is the way in. */
export async function boot(options: Boot): Promise<Machine> {
  const { system, drives, kernelArguments, accel, screens = [[800, 480]], qemuArguments = [] } = options;
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-boot-'));
  const listen = (name: string): string => `unix:${join(folder, name)},server=on,wait=off`;
  const append = [
    'root=/dev/vda',
    'rw',
    'quiet',
    'mitigations=off',
    'console=ttyS0',
    'systemd.debug_shell=ttyS1',
    ...NO_GPU,
    ...kernelArguments,
  ];
  const qemu = spawn(
    'qemu-system-x86_64',
    [
      ...['-machine', 'q35,i8042=off,vmport=off', ...ACCELERATORS[accel], '-m', '2048'],
      ...['-nodefaults', '-nic', 'none', '-display', 'none', '-no-reboot'],
      ...screens.flatMap(([x, y], index) => [
        '-device',
        `${index === 0 ? 'virtio-vga' : 'virtio-gpu-pci'},id=screen${index},xres=${x},yres=${y}`,
      ]),
      ...['-device', 'qemu-xhci'],
      ...Object.entries(CARD_DEVICES).flatMap(([card, devices]) => [
        ...['-audiodev', `wav,id=${card},path=${join(folder, card)}.wav`],
        ...devices.flatMap((device) => ['-device', device]),
      ]),
      ...['-kernel', system.kernel, '-initrd', system.initrd, '-append', append.join(' ')],
      ...drives.flatMap((drive) => ['-drive', `if=virtio,format=raw,file=${drive}`]),
      ...['-serial', `file:${CONSOLE_LOG}`, '-serial', listen('shell'), '-serial', listen('controller')],
      ...['-qmp', listen('qmp')],
      ...qemuArguments,
    ],
    { stdio: ['ignore', 2, 2] },
  );
  const exited = once(qemu, 'exit');
  const isOn = (): boolean => qemu.exitCode === null && qemu.signalCode === null;

  async function open(name: string): Promise<Socket> {
    await until('QEMU', () => existsSync(join(folder, name)) || !isOn());
    const socket = connect(join(folder, name));
    await once(socket, 'connect');
    return socket;
  }

  const shell = await open('shell');
  const controller = (await open('controller')).resume().on('error', () => undefined);
  const askShell = conversation(shell);
  const askQemu = conversation(await open('qmp'));

  async function qmp(execute: string, parameters = {}): Promise<void> {
    const [reply] = await askQemu(JSON.stringify({ execute, arguments: parameters }), /\{"(return|error)".*/);
    if (reply.includes('"error"')) throw new Error(`QEMU refused ${execute}: ${reply}`);
  }

  await qmp('qmp_capabilities');
  await askShell('', /# /);

  return {
    async sh(script) {
      const command = `sh -ec "$(echo ${Buffer.from(script).toString('base64')} | base64 -d)" </dev/null 2>&1 | cat`;
      const request = `echo '<''<<'; ${command}; echo ">"">>\${PIPESTATUS[0]}"\n`;
      const [, output = '', status] = await askShell(request, /<<<\n([^]*)>>>(\d+)\n/);
      if (status !== '0') throw new Error(`In the guest, this failed:\n${script}\n${output}`);
      return output.trim();
    },
    type: (text) => void controller.write(text),
    async screen() {
      const filename = join(folder, 'screen.png');
      await qmp('screendump', { filename, format: 'png' });
      return PNG.sync.read(readFileSync(filename));
    },
    listenTo(card) {
      const file = `${join(folder, card)}.wav`;
      const { size } = statSync(file);
      return () => peakOf(readFileSync(file), size);
    },
    qmp,
    plugInMouse: () => qmp('device_add', { driver: 'usb-mouse' }),
    moveMouse: () => qmp('input-send-event', { events: [{ type: 'rel', data: { axis: 'x', value: 5 } }] }),
    isOn,
    async unplug() {
      qemu.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
