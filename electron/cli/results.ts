import type { Command } from 'commander';
import { foldersOf } from './options.ts';
import type * as Work from './results/work.ts';

/** Loaded on use, so that the other commands start without the zips and the printable page. */
const work = (): Promise<typeof Work> => import('./results/work.ts');

const SAVES = {
  results: 'save every result as spreadsheets and a printable page',
  backup: 'save the whole box as one zip',
} as const;

export function addResults(program: Command): void {
  for (const kind of ['results', 'backup'] as const) {
    program
      .command(kind)
      .description(SAVES[kind])
      .argument('[folder]', 'where to save (default: the USB stick)')
      .option('--boot', "save on an installed box's boot partition")
      .action(async (folder: string | undefined, { boot = false }: { boot?: boolean }, command: Command) =>
        console.log(await (await work()).save(kind, foldersOf(command), { folder, boot })),
      );
  }

  program
    .command('restore')
    .description('check a backup and say what it holds, or with --yes restore it')
    .argument('<file>', 'a zip made by "tiltbox backup" or on the box')
    .option('--yes', 'replace the data and the config, keeping the old ones in the data folder')
    .action(async (file: string, { yes = false }: { yes?: boolean }, command: Command) =>
      console.log(await (await work()).restore(file, foldersOf(command), yes)),
    );
}
