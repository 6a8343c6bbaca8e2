import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { type Board, rankOf } from '../../apps/2048/board.ts';

// The library prints as it thinks, so it runs in a process of its own, which reports on stderr.
const PROBE = `
  const [path, ...boards] = process.argv.slice(1);
  const library = require('koffi').load(path);
  library.func('void init_tables()')();
  const findBestMove = library.func('int find_best_move(uint64_t)');
  console.error(JSON.stringify(boards.map((board) => {
    const start = process.cpuUsage();
    findBestMove(BigInt(board));
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  })));
`;

/** The highest tile that its four-bit cells can hold. */
export const NNEONNEO_LIMIT = 32_768;

/** CPU milliseconds for each board, taken by nneonneo/2048-ai's shared library. */
export function timeNneonneo(libraryPath: string, boards: readonly Board[]): number[] {
  const packed = boards.map(
    (board) =>
      `0x${board
        .map((value) => rankOf(value).toString(16))
        .reverse()
        .join('')}`,
  );
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--input-type=commonjs', '-e', PROBE, resolve(libraryPath), ...packed],
    { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`${libraryPath} did not run as nneonneo's shared library:\n${stderr}`);
  return JSON.parse(stderr) as number[];
}
