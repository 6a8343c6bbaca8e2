import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { AI_NAMES } from '../../apps/2048/ai/advice.ts';
import { slide, withTile } from '../../apps/2048/board.ts';
import { parseBoard, parseMove } from '../../apps/2048/notation.ts';
import { type Variant, VARIANTS } from '../../apps/2048/rules.ts';
import { fixedSpawn } from '../../apps/2048/spawn.ts';
import { autoplay } from './2048-autoplay.ts';
import { wholeNumber } from './options.ts';

const MAX_GAMES = 1_000_000;
const MAX_SEED = 0xffff_ffff;
const MAX_THREADS = 64;
/** Each thread holds its own copy of the network, so more than this must be asked for. */
const DEFAULT_THREADS = 4;

function step(options: { rules: Variant; board: string; move: string }): void {
  const direction = parseMove(options.move);
  const { board, moved, gained } = slide(parseBoard(options.board), direction);
  const spawn = moved && options.rules === 'p2048' && fixedSpawn(board, direction);
  console.log(
    JSON.stringify({ board: spawn ? withTile(board, spawn.cell, spawn.value) : board, moved, gained }),
  );
}

function rulesOption(): Option {
  return new Option('--rules <rules>', 'which game').choices(VARIANTS).default('classic');
}

export function add2048(program: Command): void {
  const group = program.command('2048').description('the rules and AIs of 2048 and P2048');
  group
    .command('step')
    .description('make one move and print the result as JSON; only p2048 adds the new tile')
    .addOption(rulesOption())
    .requiredOption('--board <values>', '16 comma-separated values in reading order, 0 for empty')
    .requiredOption('--move <direction>', 'up, down, left or right')
    .action(step);
  group
    .command('autoplay')
    .description('let an AI play whole games, and print a line for each')
    .addOption(rulesOption())
    .addOption(new Option('--ai <name>', 'which player').choices(AI_NAMES).default('best'))
    .option('--games <count>', 'how many games', wholeNumber(1, MAX_GAMES), 1)
    .option('--seed <number>', "the first game's seed; each later game adds 1", wholeNumber(0, MAX_SEED), 1)
    .option(
      '--max-moves <count>',
      'end a game after this many moves',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
    )
    .option(
      '--threads <count>',
      'how many cores to use; the games are the same with any number',
      wholeNumber(1, MAX_THREADS),
      Math.min(DEFAULT_THREADS, availableParallelism()),
    )
    .option('--json', 'print each game as JSON, with its moves')
    .action(autoplay);
}
