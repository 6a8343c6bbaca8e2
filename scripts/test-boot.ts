import { mkdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Command, Option } from 'commander';
import { makePackage } from './package/make.ts';
import { run, runScript } from './package/shell.ts';
import { accelerator, boot } from './test-boot/machine.ts';
import { play } from './test-boot/play.ts';
import { SCENES } from './test-boot/scenes.ts';
import { cleanDebian } from './test-boot/system.ts';

interface Flags {
  suite: string;
  deb?: string;
  skip?: RegExp;
}

async function testBoot({ suite, deb, skip }: Flags): Promise<void> {
  const system = cleanDebian(suite);
  const file = deb ?? makePackage('amd64', 'chromium');
  const work = join('.cache/boot', `${suite}-disks`);
  const [root, parcel, bootPartition] = [
    join(work, 'root.img'),
    join(work, 'package.tar'),
    join(work, 'boot.img'),
  ];
  rmSync(work, { recursive: true, force: true });
  for (const folder of [work, 'release']) mkdirSync(folder, { recursive: true });
  run('cp', ['--sparse=always', system.disk, root]);
  run('tar', ['-C', dirname(file), '-cf', parcel, basename(file)]);
  run('truncate', ['--size=256M', bootPartition]);

  const accel = accelerator(system);
  console.error(
    `Booting Debian ${suite} ${accel === 'kvm' ? 'with KVM' : 'in software emulation, which is slow'}.`,
  );
  for (const scene of SCENES) {
    const names = Object.keys(scene.checks);
    if (names.every((name) => skip?.test(name))) {
      for (const name of names) console.log(`SKIPPED ${name}`);
      continue;
    }
    const machine = await boot({
      system,
      accel,
      drives: [root, parcel, bootPartition],
      kernelArguments: scene.kernelArguments,
      screens: scene.screens,
    });
    await play(scene, machine, skip).finally(machine.unplug);
  }
  rmSync(work, { recursive: true });
}

await runScript(
  new Command('test:boot')
    .description('Installs the amd64 package in a clean Debian under QEMU, and tries to break it.')
    .addOption(
      new Option('--suite <name>', "Debian's release").choices(['bookworm', 'trixie']).default('bookworm'),
    )
    .option('--deb <file>', 'the package to install (default: a fresh one of the Chromium flavour)')
    .option('--skip <pattern>', 'leave out the checks whose names match', (text) => new RegExp(text))
    .action(testBoot),
);
