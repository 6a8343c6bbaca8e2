// Trains the network of 2048's best AI from nothing, and writes it beside its kernel. Every game is seeded.
import { readFileSync, writeFileSync } from 'node:fs';
import { NETWORK_FILE } from '../apps/2048/ai/kernels.ts';
import { aiFilePath, packagePath } from '../electron/system/paths.ts';

const SCHEDULE = [
  { games: 7000, learningRate: 1 },
  { games: 2000, learningRate: 0.3 },
];
const GAMES_PER_REPORT = 500;

interface Trainer {
  memory: WebAssembly.Memory;
  WEIGHT_COUNT: { value: number };
  practise(seed: number, learningRate: number): number;
  pack(): number;
}

const { instance } = await WebAssembly.instantiate(readFileSync(aiFilePath('trainer.wasm')));
const trainer = instance.exports as unknown as Trainer;

const rates = SCHEDULE.flatMap(({ games, learningRate }) => Array<number>(games).fill(learningRate));
let moves = 0;
for (const [index, learningRate] of rates.entries()) {
  const game = index + 1;
  moves += trainer.practise(game, learningRate);
  if (game % GAMES_PER_REPORT > 0) continue;
  console.log(
    `${game} of ${rates.length} games: lasting ${Math.floor(moves / GAMES_PER_REPORT)} moves with no search`,
  );
  moves = 0;
}

const address = trainer.pack();
const weights = new Int16Array(trainer.memory.buffer, address, trainer.WEIGHT_COUNT.value);
writeFileSync(packagePath('apps/2048/kernel', NETWORK_FILE), weights);
