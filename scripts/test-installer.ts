import { mkdirSync, rmSync } from 'node:fs';
import { Command } from 'commander';
import { runScript } from './package/shell.ts';
import { savePicture } from './test-boot/box.ts';
import { createPi } from './test-installer/pi.ts';
import { SCENES } from './test-installer/scenes.ts';

const DISKS = '.cache/boot/installer-disks';

async function testInstaller(): Promise<void> {
  mkdirSync('release', { recursive: true });
  const pi = await createPi(DISKS);
  for (const scene of SCENES) {
    const began = Date.now();
    const machine = await pi.switchOn(scene.purpose);
    try {
      await scene.play(pi, machine);
      console.log(`ok ${scene.name} (${Math.round((Date.now() - began) / 60_000)} min)`);
    } catch (error) {
      console.log(`FAILED ${scene.name}. The guest's disks are kept in ${DISKS}.`);
      if (machine.isOn()) {
        savePicture(await machine.screen(), 'release/installer-failure.png');
        console.log(await machine.sh('journalctl -b -n 40 -o cat; sync'));
      }
      throw error;
    } finally {
      await machine.unplug();
    }
  }
  rmSync(DISKS, { recursive: true });
}

await runScript(
  new Command('test:installer')
    .description("Follows the last commit's README in a minimal Debian 13 under QEMU, over ssh.")
    .action(testInstaller),
);
