import { DIRECTIONS } from '../../../firmware-protocol/action.ts';
import { slide } from '../board.ts';
import { type Advice, adviceFrom, methodOf, type Question, type Ratings } from './advice.ts';
import type { Order, Reply } from './searcher.ts';

/** A worker that runs `createSearcher`. */
export interface Member {
  postMessage(order: Order): void;
  terminate(): unknown;
}

export interface Team {
  /** The moves to make from here, in order. Empty if the game is over, or if the search was stopped. */
  advise(question: Question): Promise<Advice[]>;
  /** Ends the search under way. A new question does so too. */
  stop(): void;
  close(): void;
}

interface Waiting {
  shares: number;
  plans: Advice[][];
  resolve(plan: Advice[]): void;
  reject(error: Error): void;
}

function combine(plans: Advice[][]): Advice[] {
  if (plans.length === 1) return plans.flat();
  return adviceFrom(plans.flat().reduce<Ratings>((all, { ratings }) => ({ ...all, ...ratings }), {}));
}

/** Shares out a position's directions among up to `size` workers, which start when they are first needed. */
export function createTeam(size: number, hire: (hear: (reply: Reply) => void) => Member): Team {
  // Without shared memory a stopped search runs on to its end, which is well under a second away.
  const wanted = new Int32Array(new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(4));
  const members: Member[] = [];
  let ticket = 0;
  let waiting: Waiting | undefined;

  function hear(reply: Reply): void {
    if ('error' in reply) return waiting?.reject(new Error(reply.error));
    if (reply.ticket !== ticket || !waiting) return;
    if (waiting.plans.push(reply.plan) === waiting.shares) waiting.resolve(combine(waiting.plans));
  }

  function stop(): void {
    Atomics.store(wanted, 0, ++ticket);
    waiting?.resolve([]);
    waiting = undefined;
  }

  return {
    stop,
    advise(question) {
      stop();
      const legal = DIRECTIONS.filter((direction) => slide(question.board, direction).moved);
      if (legal.length === 0) return Promise.resolve([]);
      const shares = methodOf(question) === 'beam' ? 1 : Math.min(size, legal.length);
      return new Promise((resolve, reject) => {
        waiting = { shares, plans: [], resolve, reject };
        for (let share = 0; share < shares; share++) {
          const directions = legal.filter((_, index) => index % shares === share);
          (members[share] ??= hire(hear)).postMessage({ ticket, wanted, question, directions });
        }
      });
    },
    close() {
      stop();
      for (const member of members.splice(0)) member.terminate();
    },
  };
}
