import { buildSync } from 'esbuild';
import { runScript } from './package/shell.ts';
import { boxCommand, type BoxFlags, playSeries } from './test-boot/play.ts';
import { SCENES } from './test-stick/scenes.ts';

const GUEST = '.cache/boot/guest.cjs';

async function testStick({ only, ...flags }: BoxFlags & { only?: RegExp }): Promise<void> {
  buildSync({
    entryPoints: ['scripts/test-stick/guest.ts'],
    outfile: GUEST,
    ...{ bundle: true, platform: 'node', target: 'node18', external: ['bufferutil', 'utf-8-validate'] },
  });
  await playSeries({
    ...flags,
    name: 'sticks',
    scenes: SCENES,
    files: [GUEST],
    // The other scenes need what the first installs.
    isSkipped: (check, scene) => scene !== SCENES[0] && only?.test(check) === false,
  });
}

await runScript(
  boxCommand('test:stick')
    .description(
      'Installs the amd64 package under QEMU, and tries USB sticks, the boot partition and the clock.',
    )
    .option('--only <pattern>', 'run only the checks whose names match', (text) => new RegExp(text))
    .action(testStick),
);
