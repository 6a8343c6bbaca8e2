import { runScript } from './package/shell.ts';
import { boxCommand, type BoxFlags, playSeries } from './test-boot/play.ts';
import { SCENES } from './test-boot/scenes.ts';

await runScript(
  boxCommand('test:boot')
    .description('Installs the amd64 package in a clean Debian under QEMU, and tries to break it.')
    .option('--skip <pattern>', 'leave out the checks whose names match', (text) => new RegExp(text))
    .action(({ skip, ...flags }: BoxFlags & { skip?: RegExp }) =>
      playSeries({
        ...flags,
        name: 'disks',
        scenes: SCENES,
        isSkipped: (check) => skip?.test(check) ?? false,
      }),
    ),
);
