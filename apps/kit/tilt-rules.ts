// The short way to write a tilt game's rules. It does the work that makes a run replay.
import type { Game } from './game.ts';
import { clamp } from './maths.ts';
import { createRandom, type Random, type RandomState } from './random.ts';

declare function structuredClone<Value>(value: Value): Value;

/** The size of what a tilt game draws. The box fits it to any screen. */
export const FIELD = { width: 400, height: 300 } as const;

/** What the player does during one tick. */
export interface Input {
  /** From -1 (left) to 1 (right): the tilt, or the joystick while that is pushed. */
  x: number;
  /** From -1 (towards the player) to 1 (away, or up the screen). */
  y: number;
  /** True on the one tick after A is pressed. */
  a: boolean;
}

/** What the box adds to a game's state, and reads from it. They start as 0 and false. */
export interface Scored {
  score: number;
  over: boolean;
}

export interface TiltRules<State> {
  start(random: Random): State;
  /** Changes `state` by one tick, a 60th of a second. */
  step(state: State & Scored, input: Input, random: Random): void;
}

export interface TiltState<State extends Scored> {
  own: State;
  random: RandomState;
}

/** Tilt is stored in this many steps to each side. */
const STEPS = 20;
const EVENT = /^(-?\d\d?),(-?\d\d?)(a?)$/;

/** One tick's event, such as `-7,20a`. */
export function eventOf({ x = 0, y = 0, a = false }: Partial<Input>): string {
  const steps = (lean: number): number => Math.round(clamp(lean || 0, -1, 1) * STEPS);
  return `${steps(x)},${steps(y)}${a ? 'a' : ''}`;
}

function inputOf(event: string): Input | undefined {
  const [, x, y, a] = EVENT.exec(event) ?? [];
  const input = { x: Number(x) / STEPS, y: Number(y) / STEPS, a: a === 'a' };
  return Math.abs(input.x) <= 1 && Math.abs(input.y) <= 1 ? input : undefined;
}

export function tiltRules<State extends object>(rules: TiltRules<State>): Game<TiltState<State & Scored>> {
  return {
    start(seed) {
      const random = createRandom(seed);
      return { own: { score: 0, over: false, ...rules.start(random) }, random: random.state() };
    },
    step(state, event) {
      const input = inputOf(event);
      if (!input || state.own.over) return state;
      const [own, random] = [structuredClone(state.own), createRandom(state.random)];
      rules.step(own, input, random);
      return { own, random: random.state() };
    },
    status({ own }) {
      // The scoreboard takes whole numbers from 0 up.
      const score = Math.max(0, Math.floor(own.score) || 0);
      return { over: own.over, score, ranked: score };
    },
    isEvent: (text): text is string => inputOf(text) !== undefined,
  };
}
