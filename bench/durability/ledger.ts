// A round plays one run of each of two games, and raises its score as fast as the host acknowledges it.
// No later round touches those runs, so whatever is ever lost is still missing at the end.
import type { Random } from '../../apps/kit/random.ts';
import type { LinkToHost } from '../../electron/ipc/messages.ts';

/** A score tells its round and its ticket. */
const SCORES_PER_ROUND = 1_000_000;
const MOST_EXTRA_WRITES = 8;
const GAMES = ['2048', 'p2048'];

/** A host that has not got going by then counts as a failed start. */
export const GIVE_UP_MS = 900_000;
export const NO_DEVICES = '[serial]\nscan = false\n[gpio]\nenabled = false\n[sensor]\nenabled = false\n';

export type Boards = Record<string, { score: number }[]>;

/** What one round saw. A move of a saved game is the score that came with it. */
export interface Life {
  /** The last move of each saved game that the host started with. */
  savedMoves: number[];
  acknowledged: number[];
}

export interface Outcome {
  rounds: number;
  /** Rounds in which the host started and acknowledged a score. */
  starts: number;
  acknowledged: number;
  lost: number;
  /** The acknowledged moves that the next round looked for, and those that it did not find. */
  moves: number;
  movesLost: number;
  /** Files that the store found unreadable. */
  damaged: number;
}

const gameOf = (score: number): string => GAMES[score % GAMES.length] ?? '';
/** Two scores in three come as the progress of a run, with a move. The third comes as its result. */
const isProgress = (score: number): boolean => score % 3 !== 0;
const runOf = (score: number): string => `${gameOf(score)} ${Math.floor(score / SCORES_PER_ROUND)}`;

interface Listener {
  started(savedMoves: number[]): void;
  acknowledged(score: number): void;
}

/** Plays the page's part for ever, with replays, settings and deletions being written alongside. */
export function keepSaving(link: LinkToHost, round: number, listener: Listener): void {
  const runId = `round-${round}`;
  const events = new Map<string, string>();

  function send(score: number): void {
    const game = gameOf(score);
    const replay = { version: 1 as const, seed: round, options: {}, events: 'left up '.repeat(200) };
    if (isProgress(score)) {
      const before = events.get(game);
      const after = `${before ?? replay.events.trim()} ${score}`;
      const from = before?.lastIndexOf(' ');
      events.set(game, after);
      const change = from
        ? { tail: { from, events: after.slice(from) } }
        : { replay: { ...replay, events: after } };
      link.send({ type: 'progress', ticket: score, game, runId, score, resumable: true, ...change });
    } else {
      link.send({ type: 'score', ticket: score, game, runId, score, replay });
    }
    link.send({ type: 'settings', settings: { volume: score % 10 } });
    // A deletion has the journal folded into the boards.
    if (score % 7 !== 0) return;
    link.send({ type: 'score', game: 'flappy', runId: `deleted-${score}`, score: 1 });
    link.send({ type: 'deleteScore', game: 'flappy', id: `deleted-${score}` });
  }

  link.subscribe((message) => {
    if (message.type === 'snapshot') {
      const saves = Object.values(message.state.saves);
      listener.started(saves.map(({ replay }) => Number(replay.events.split(' ').at(-1))));
      send(round * SCORES_PER_ROUND);
    }
    if (message.type !== 'ack') return;
    if (message.durable) listener.acknowledged(message.ticket);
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

/** A score is lost if its run now has a lower score, or none. A move is lost if the next round started without it. */
export function audit(lives: Life[], boards: Boards, fileNames: string[]): Outcome {
  const kept = new Map(
    GAMES.flatMap((game) => (boards[game] ?? []).map(({ score }) => [runOf(score), score])),
  );
  const acknowledged = lives.flatMap((life) => life.acknowledged);
  const movesFound = lives
    .slice(1)
    .flatMap(({ savedMoves }, previous) =>
      (lives[previous]?.acknowledged ?? [])
        .filter(isProgress)
        .map((move) => savedMoves.some((last) => runOf(last) === runOf(move) && last >= move)),
    );
  return {
    rounds: lives.length,
    starts: lives.filter((life) => life.acknowledged.length > 0).length,
    acknowledged: acknowledged.length,
    lost: acknowledged.filter((score) => (kept.get(runOf(score)) ?? 0) < score).length,
    moves: movesFound.length,
    movesLost: movesFound.filter((isFound) => !isFound).length,
    damaged: fileNames.filter((name) => name.includes('.damaged-')).length,
  };
}
