import { add2048 } from './2048.ts';
import { addConfig } from './config.ts';
import { addConnect4 } from './connect4.ts';
import { addDoctor } from './doctor.ts';
import { addGame } from './game.ts';
import { addMarble } from './marble.ts';
import { addMonitor } from './monitor.ts';
import { runProgram } from './program.ts';
import { addReplay } from './replay.ts';
import { addResults } from './results.ts';
import { addScores } from './scores.ts';
import { addStart } from './start.ts';

await runProgram([
  addStart,
  addMonitor,
  addDoctor,
  addConfig,
  addScores,
  addResults,
  addReplay,
  addConnect4,
  add2048,
  addMarble,
  addGame,
]);
