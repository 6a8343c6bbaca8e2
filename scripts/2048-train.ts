// Trains the network of 2048's best AI from nothing, and writes it beside its kernel. Every game is seeded and
// WebAssembly's arithmetic is exact, so it gives the same bytes on any computer. It can be stopped and run again.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { NETWORK_FILE } from '../apps/2048/ai/kernels.ts';
import { aiFilePath, packagePath } from '../electron/system/paths.ts';

const GAMES_PER_ROUND = 1000;
const SCHEDULE = [
  { rounds: 14, learningRate: 1 },
  { rounds: 7, learningRate: 0.5 },
  { rounds: 4, learningRate: 0.4 },
  { rounds: 4, learningRate: 0.15 },
  { rounds: 3, learningRate: 0.05 },
];
/** Until this round one set of weights learns from every board, which is quicker than three that start blank. */
const FIRST_SPLIT_ROUND = 14;
/** From this round on, the trainer keeps its big tiles in order, as the search does. */
const FIRST_ORDERLY_ROUND = 21;
/** The number of rounds played, as one byte, and then the trainer's state. */
const CHECKPOINT = packagePath('.cache', '2048-training.bin');

interface Trainer {
  memory: WebAssembly.Memory;
  WEIGHT_COUNT: { value: number };
  STATE: { value: number };
  STATE_BYTES: { value: number };
  split(): void;
  practise(seed: number, learningRate: number, isSplit: boolean, isOrderly: boolean): number;
  pack(): number;
}

const { instance } = await WebAssembly.instantiate(readFileSync(aiFilePath('trainer.wasm')));
const trainer = instance.exports as unknown as Trainer;
const state = new Uint8Array(trainer.memory.buffer, trainer.STATE.value, trainer.STATE_BYTES.value);

/** Returns the number of rounds already played. */
function resume(): number {
  if (!existsSync(CHECKPOINT)) return 0;
  const saved = readFileSync(CHECKPOINT);
  state.set(saved.subarray(1));
  return saved.readUint8();
}

function save(rounds: number): void {
  mkdirSync(dirname(CHECKPOINT), { recursive: true });
  writeFileSync(`${CHECKPOINT}.new`, Uint8Array.of(rounds));
  writeFileSync(`${CHECKPOINT}.new`, state, { flag: 'a' });
  renameSync(`${CHECKPOINT}.new`, CHECKPOINT);
}

/** Returns the mean length of the round's games at their first try. */
function playRound(round: number, learningRate: number): number {
  if (round === FIRST_SPLIT_ROUND) trainer.split();
  const [isSplit, isOrderly] = [round >= FIRST_SPLIT_ROUND, round >= FIRST_ORDERLY_ROUND];
  let moves = 0;
  for (let game = 1; game <= GAMES_PER_ROUND; game++)
    moves += trainer.practise(round * GAMES_PER_ROUND + game, learningRate, isSplit, isOrderly);
  return Math.floor(moves / GAMES_PER_ROUND);
}

const rates = SCHEDULE.flatMap(({ rounds, learningRate }) => Array<number>(rounds).fill(learningRate));
const played = resume();
for (const [round, learningRate] of [...rates.entries()].slice(played)) {
  const moves = playRound(round, learningRate);
  save(round + 1);
  console.log(`Round ${round + 1} of ${rates.length}: games last ${moves} moves with no search.`);
}

const address = trainer.pack();
const weights = new Int16Array(trainer.memory.buffer, address, trainer.WEIGHT_COUNT.value);
writeFileSync(packagePath('apps/2048/kernel', NETWORK_FILE), weights);
rmSync(CHECKPOINT);
