import { mkdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { buildSync } from 'esbuild';
import { makePackage } from './package/make.ts';
import { run, runScript } from './package/shell.ts';
import { accelerator, boot } from './test-boot/machine.ts';
import { play } from './test-boot/play.ts';
import { cleanDebian } from './test-boot/system.ts';
import { SCENES } from './test-stick/scenes.ts';

interface Flags {
  suite: string;
  deb?: string;
  only?: RegExp;
}

async function testStick({ suite, deb, only }: Flags): Promise<void> {
  const system = cleanDebian(suite);
  const file = deb ?? makePackage('amd64', 'chromium');
  const work = resolve('.cache/boot', `${suite}-sticks`);
  const [root, parcel, bootPartition] = ['root.img', 'package.tar', 'boot.img'].map((name) =>
    join(work, name),
  ) as [string, string, string];
  rmSync(work, { recursive: true, force: true });
  for (const folder of [work, 'release']) mkdirSync(folder, { recursive: true });
  buildSync({
    entryPoints: ['scripts/test-stick/guest.ts'],
    outfile: join(work, 'guest.cjs'),
    ...{ bundle: true, platform: 'node', target: 'node18', external: ['bufferutil', 'utf-8-validate'] },
  });
  run('cp', ['--sparse=always', system.disk, root]);
  run('tar', ['-cf', parcel, '-C', resolve(dirname(file)), basename(file), '-C', work, 'guest.cjs']);
  run('truncate', ['--size=256M', bootPartition]);

  const accel = accelerator(system);
  console.error(
    `Booting Debian ${suite} ${accel === 'kvm' ? 'with KVM' : 'in software emulation, which is slow'}.`,
  );
  for (const [index, scene] of SCENES.entries()) {
    // The others need what the first installs.
    const skip = only && index > 0 ? new RegExp(`^(?!.*(${only.source}))`) : undefined;
    const names = Object.keys(scene.checks);
    if (names.every((name) => skip?.test(name))) {
      for (const name of names) console.log(`SKIPPED ${name}`);
      continue;
    }
    const usbRoot = [
      '-drive',
      `if=none,id=root,format=raw,file=${root}`,
      '-device',
      'usb-storage,drive=root',
    ];
    const machine = await boot({
      system,
      accel,
      drives: scene.startsFromUsb ? [bootPartition] : [root, parcel, bootPartition],
      kernelArguments: scene.kernelArguments,
      qemuArguments: scene.startsFromUsb ? usbRoot : [],
    });
    await play(scene, machine, skip).finally(machine.unplug);
  }
  rmSync(work, { recursive: true });
}

await runScript(
  new Command('test:stick')
    .description(
      'Installs the amd64 package under QEMU, and tries USB sticks, the boot partition and the clock.',
    )
    .addOption(
      new Option('--suite <name>', "Debian's release").choices(['bookworm', 'trixie']).default('bookworm'),
    )
    .option('--deb <file>', 'the package to install (default: a fresh one of the Chromium flavour)')
    .option('--only <pattern>', 'run only the checks whose names match', (text) => new RegExp(text))
    .action(testStick),
);
