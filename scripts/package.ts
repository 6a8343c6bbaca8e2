import { Command, Option } from 'commander';
import type { Flavour } from './package/deb.ts';
import { makePackage } from './package/make.ts';
import { type Architecture, ARCHITECTURES } from './package/natives.ts';
import { runScript } from './package/shell.ts';

const architectures = Object.keys(ARCHITECTURES) as Architecture[];

await runScript(
  new Command('package')
    .description('Builds the Debian packages into release/ and prints their paths.')
    .addOption(new Option('--arch <name>', 'only this processor').choices(architectures))
    .addOption(
      new Option('--flavour <name>', 'this shell, and no falling back').choices(['electron', 'chromium']),
    )
    .action(({ arch, flavour }: { arch?: Architecture; flavour?: Flavour }) => {
      for (const architecture of arch ? [arch] : architectures)
        console.log(makePackage(architecture, flavour));
    }),
);
