import type { Random } from '../../apps/kit/random.ts';
import { type Control, DIRECTIONS } from '../../firmware-protocol/action.ts';

/** `power` is left out: it is meant to shut down. */
const PLAYING: readonly Control[] = [...DIRECTIONS, 'a'];
const INTERRUPTING: readonly Control[] = [
  'b',
  'b',
  'start',
  'start',
  'ai',
  'difficulty',
  'reset',
  'startstop',
];
/** Rare enough that games are often played to their end. */
const INTERRUPTING_PERCENT = 1;

/** Mostly player 1, whose lines name no player. */
const randomPlayer = (random: Random): string =>
  random.below(8) === 0 ? random.pick([' 2', ' 2', ' 3', ' 4']) : '';

export function randomTap(random: Random, interruptingPercent = INTERRUPTING_PERCENT): string[] {
  const control = random.pick(random.below(100) < interruptingPercent ? INTERRUPTING : PLAYING);
  const player = randomPlayer(random);
  return [`BTN ${control} 1${player}`, `BTN ${control} 0${player}`];
}

export function randomTilt(random: Random): string {
  return `ACC ${random.below(1400) - 700} ${random.below(1400) - 700} 800${randomPlayer(random)}`;
}

/** The wire lines of one input: mostly a tap, sometimes a lone press or release, a stick, a tilt, a disc or junk. */
export function randomInput(random: Random, interruptingPercent?: number): string[] {
  const axis = (): number => random.below(2001) - 1000;
  const kind = random.below(100);
  if (kind < 75) return randomTap(random, interruptingPercent);
  if (kind < 81) return [random.pick(randomTap(random, interruptingPercent))];
  if (kind < 85) return [`JOY ${axis()} ${axis()}`];
  if (kind < 96) return [randomTilt(random)];
  if (kind < 99) return [`COL ${1 + random.below(7)}`];
  return [String.fromCharCode(...Array.from({ length: random.below(200) }, () => random.below(256)))];
}
