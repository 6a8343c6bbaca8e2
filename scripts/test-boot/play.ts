// Plays scenes one boot after another, on the disks of a clean Debian.
import { mkdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { messageOf } from '../../electron/system/errors.ts';
import { makePackage } from '../package/make.ts';
import { run } from '../package/shell.ts';
import { savePicture, type Scene } from './box.ts';
import { accelerator, boot, type Machine } from './machine.ts';
import { cleanDebian } from './system.ts';

export interface BoxFlags {
  suite: string;
  deb?: string;
}

/** A command that takes the `BoxFlags`. */
export const boxCommand = (name: string): Command =>
  new Command(name)
    .addOption(
      new Option('--suite <name>', "Debian's release").choices(['bookworm', 'trixie']).default('bookworm'),
    )
    .option('--deb <file>', 'the package to install (default: a fresh one of the Chromium flavour)');

interface Series extends BoxFlags {
  /** Names the folder of its disks. */
  name: string;
  scenes: Scene[];
  /** These go into the tar file at /dev/vdb, beside the package. */
  files?: string[];
  isSkipped(check: string, scene: Scene): boolean;
}

/** Goes on after a failure, since a boot is too slow to waste. */
async function play(
  { checks }: Scene,
  machine: Machine,
  isSkipped: (name: string) => boolean,
): Promise<void> {
  for (const [name, check] of Object.entries(checks)) {
    if (isSkipped(name)) {
      console.log(`SKIPPED ${name}`);
      continue;
    }
    try {
      const remark = await check(machine);
      console.log(`ok ${name}${remark ? ` (${String(remark)})` : ''}`);
    } catch (error) {
      process.exitCode = 1;
      console.log(`FAILED ${name}: ${messageOf(error)}`);
      if (!machine.isOn()) return;
      savePicture(await machine.screen(), 'release/boot-failure.png');
      console.log(await machine.sh("journalctl -b -u 'tiltbox*' -n 30 -o cat"));
    }
  }
}

export async function playSeries({ suite, deb, name, scenes, files = [], isSkipped }: Series): Promise<void> {
  const system = cleanDebian(suite);
  const packed = [deb ?? makePackage('amd64', 'chromium'), ...files];
  const work = join('.cache/boot', `${suite}-${name}`);
  const root = join(work, 'root.img');
  const parcel = join(work, 'package.tar');
  const bootPartition = join(work, 'boot.img');
  rmSync(work, { recursive: true, force: true });
  for (const folder of [work, 'release']) mkdirSync(folder, { recursive: true });
  run('cp', ['--sparse=always', system.disk, root]);
  run('tar', ['-cf', parcel, ...packed.flatMap((file) => ['-C', resolve(dirname(file)), basename(file)])]);
  run('truncate', ['--size=256M', bootPartition]);
  const usbRoot = ['-drive', `if=none,id=root,format=raw,file=${root}`, '-device', 'usb-storage,drive=root'];

  const accel = accelerator(system);
  console.error(
    `Booting Debian ${suite} ${accel === 'kvm' ? 'with KVM' : 'in software emulation, which is slow'}.`,
  );
  for (const scene of scenes) {
    const skips = (check: string): boolean => isSkipped(check, scene);
    const checks = Object.keys(scene.checks);
    if (checks.every(skips)) {
      for (const check of checks) console.log(`SKIPPED ${check}`);
      continue;
    }
    const machine = await boot({
      system,
      accel,
      drives: scene.startsFromUsb ? [bootPartition] : [root, parcel, bootPartition],
      kernelArguments: scene.kernelArguments,
      screens: scene.screens,
      qemuArguments: scene.startsFromUsb ? usbRoot : [],
    });
    await play(scene, machine, skips).finally(machine.unplug);
  }
  rmSync(work, { recursive: true });
}
