import { DIRECTIONS } from '../../../firmware-protocol/action.ts';
import { clamp } from '../../kit/maths.ts';
import type { Reply } from '../ai/searcher.ts';
import { createTeam, type Team } from '../ai/team.ts';

/** One core is left to the screen. */
export function hireWorkers(): Team {
  return createTeam(clamp(navigator.hardwareConcurrency - 1, 1, DIRECTIONS.length), (hear) => {
    const worker = new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
    worker.onerror = ({ message }) => hear({ error: message || "The 2048 AI's worker did not load." });
    return worker;
  });
}
