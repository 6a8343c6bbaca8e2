import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { foldersOf } from './options.ts';
import { DATE_ORDERS, type DateOrder } from './scores/date-order.ts';
import type * as Work from './scores/work.ts';

interface ImportFlags {
  dateOrder?: DateOrder;
  game?: string;
  anyGame?: boolean;
}

interface EventFlag {
  event?: string | true;
}

const eventOption = (): Option =>
  new Option('--event [name]', "an event's boards instead; with no name, the latest event's");

/** Loaded on use, so that the other commands start without the store and the CSV parser. */
const work = (): Promise<typeof Work> => import('./scores/work.ts');

export function addScores(program: Command): void {
  const scores = program.command('scores').description('list, export, import or reset the scoreboards');
  const folder = (): string => resolve(foldersOf(scores).dataDir);
  async function boardsFolder(event: EventFlag['event']): Promise<string> {
    const { findEventFolder, pointOutEvent } = await work();
    if (event !== undefined) return findEventFolder(folder(), event === true ? undefined : event);
    await pointOutEvent(folder());
    return folder();
  }

  scores
    .command('list')
    .description('print every board, best first')
    .option('--json', 'print JSON')
    .addOption(eventOption())
    .action(async ({ json = false, event }: EventFlag & { json?: boolean }) =>
      console.log(await (await work()).list(await boardsFolder(event), json)),
    );

  scores
    .command('export')
    .description('print every score as CSV: game,initials,score,date')
    .addOption(eventOption())
    .action(
      async ({ event }: EventFlag) =>
        void process.stdout.write(await (await work()).exportCsv(await boardsFolder(event))),
    );

  scores
    .command('import')
    .description('add the scores of a CSV file; a bad row changes nothing')
    .argument('<file>', 'a CSV file with the columns game,initials,score,date, or - for a pipe')
    .addOption(
      new Option('--date-order <order>', 'how to read dates such as 03/04/2026').choices(DATE_ORDERS),
    )
    .option('--game <id>', 'only this game; it also names the game of a file with no such column')
    .option('--any-game', 'also take the scores of games that this box does not have')
    .action(async (file: string, { dateOrder, game, anyGame }: ImportFlags) =>
      console.log(await (await work()).importCsv(folder(), file, dateOrder, { game, anyGame })),
    );

  scores
    .command('reset')
    .description('empty the boards, keeping a backup')
    .option('--game <id>', 'only this game')
    .action(async ({ game }: { game?: string }) => console.log(await (await work()).reset(folder(), game)));
}
