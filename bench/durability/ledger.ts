// A round plays one run of each game and raises its score as fast as the host acknowledges it.
// No later round touches those runs, so whatever is ever lost is still missing at the end.
import { GAMES } from '../../apps/index.ts';
import type { Random } from '../../apps/kit/random.ts';
import type { LinkToHost } from '../../electron/ipc/messages.ts';
import { settingsSchema } from '../../electron/ipc/settings.ts';

/** A score tells its round and its ticket. */
const SCORES_PER_ROUND = 1_000_000;
const MOST_EXTRA_WRITES = 6;

/** A host that has not got going by then counts as a failed start. */
export const GIVE_UP_MS = 900_000;
export const NO_DEVICES = '[serial]\nscan = false\n[gpio]\nenabled = false\n[sensor]\nenabled = false\n';

export type Boards = Record<string, { score: number }[]>;

export interface Outcome {
  rounds: number;
  /** Rounds in which the host started and acknowledged a score. */
  starts: number;
  acknowledged: number;
  lost: number;
  /** Files that the store found unreadable. */
  damaged: number;
}

function gameOf(score: number): string {
  return GAMES[score % GAMES.length]?.id ?? '';
}

/** Plays the page's part for ever, with replays, saved games and settings being written alongside. */
export function keepSaving(link: LinkToHost, round: number, onAcknowledged: (score: number) => void): void {
  const runId = `round-${round}`;
  function send(score: number): void {
    const game = gameOf(score);
    const replay = { version: 1 as const, seed: score, options: {}, events: 'left up '.repeat(200) };
    link.send({ type: 'score', ticket: score, game, runId, score, replay });
    link.send({ type: 'save', game, saved: { runId, replay } });
    link.send({ type: 'settings', settings: settingsSchema.parse({ volume: score % 10 }) });
  }
  link.subscribe((message) => {
    if (message.type === 'snapshot') send(round * SCORES_PER_ROUND);
    if (message.type !== 'ack') return;
    if (message.durable) onAcknowledged(message.ticket);
    send(message.ticket + 1);
  });
  link.send({ type: 'hello' });
}

/**
 * Gives a listener for acknowledgements that calls `die` at a random point of one of the next few writes.
 * It goes by the pace of the writes, so it aims as well on a slow computer as on a fast one.
 */
export function planDeath(random: Random, die: () => void): () => void {
  let left = 2 + random.below(MOST_EXTRA_WRITES);
  const writesLater = 2 * random.next();
  let previous = 0;
  return () => {
    const now = performance.now();
    if (--left === 0) setTimeout(die, writesLater * (now - previous));
    previous = now;
  };
}

/** `lives` holds each round's acknowledged scores. One is lost if its run now has a lower score, or none. */
export function audit(lives: number[][], boards: Boards, fileNames: string[]): Outcome {
  const runOf = (game: string, score: number): string => `${game} ${Math.floor(score / SCORES_PER_ROUND)}`;
  const kept = new Map(
    Object.entries(boards).flatMap(([game, board]) => board.map(({ score }) => [runOf(game, score), score])),
  );
  const acknowledged = lives.flat();
  return {
    rounds: lives.length,
    starts: lives.filter((life) => life.length > 0).length,
    acknowledged: acknowledged.length,
    lost: acknowledged.filter((score) => (kept.get(runOf(gameOf(score), score)) ?? 0) < score).length,
    damaged: fileNames.filter((name) => name.includes('.damaged-')).length,
  };
}
