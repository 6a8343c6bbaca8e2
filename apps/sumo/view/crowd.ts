// The onlookers, who hop, gasp and shout.
import type { Text } from '../../kit/text.ts';
import type { Sprite } from '../../kit/view/drawing.ts';
import { spring } from '../../kit/view/easing.ts';
import { clamp } from '../../kit/maths.ts';
import { overhang } from '../physics.ts';
import type { SumoState } from '../state.ts';
import { distance, type Vector } from '../vector.ts';
import { words } from '../words.ts';
import { isOn, type Marble } from '../world.ts';
import { characterOf } from './characters.ts';
import { CROWD } from './faces.ts';
import type { Label } from './labels.ts';
import type { Lens } from './lens.ts';

export interface Crowd {
  react(before: SumoState, state: SumoState): void;
  paint(elapsedMs: number): void;
  /** Goes over the floor and the marbles. */
  paintShout(): void;
}

const SHOUT_MS = 900;
const CHANT_EVERY_TICKS = 200;
/** A marble whose middle is this near the edge is on the brink. */
const BRINK = 6;
export const FAN_SIZE = 0.36;

const inBubble = (text: Text, colour = 'white'): Label => ({
  text,
  style: { size: 9, colour, isSticker: true, hasTail: true },
});

export const CRIES = {
  ooh: inBubble(words('ooh')),
  wow: inBubble(words('wow')),
  phew: inBubble(words('phew')),
};

export const chantFor = (seat: number): Label =>
  inBubble(words('goPlayer', { player: seat + 1 }), characterOf(seat, null).swirl);

/** The marble that has rolled onto the brink on this tick, if one has. */
export function newlyOnBrink(before: SumoState, { round, phase }: SumoState): Marble | undefined {
  if (phase !== 'fight') return undefined;
  return round.marbles.find((marble, index) => {
    const earlier = before.round.marbles[index] ?? marble;
    return isOn(marble) && overhang(round, marble) > -BRINK && overhang(round, earlier) <= -BRINK;
  });
}

export function createCrowd(lens: Lens, fans: readonly Vector[], isCalm: boolean): Crowd {
  let bubble: Sprite | undefined;
  let shouter: Vector | undefined;
  let shoutAgeMs = Infinity;
  let excitement = 0;
  let nowMs = 0;

  /** The shout comes from the fans furthest from the action, so that it hides none of it. */
  function shout(label: Label, action: Vector): void {
    if (shoutAgeMs < SHOUT_MS * 0.6) return;
    bubble = lens.label(label);
    const hasRoom = ({ x, y }: Vector): boolean =>
      y - 36 > lens.top + (Math.abs(x) > lens.right - 95 ? 28 : 0);
    const far = fans.filter(hasRoom).sort((a, b) => distance(b, action) - distance(a, action));
    shouter = far[Math.floor(nowMs) % 4] ?? far[0];
    shoutAgeMs = 0;
  }

  return {
    react(before, state) {
      const { round, phase, ticks } = state;
      for (const happening of round.happenings) {
        if (happening.kind === 'fall' || happening.kind === 'rescue') excitement = 1;
        if (happening.kind === 'rescue') shout(CRIES.phew, happening);
        if (happening.kind === 'smash') shout(CRIES.wow, happening);
      }
      const teetering = newlyOnBrink(before, state);
      if (teetering) shout(CRIES.ooh, teetering);
      if (phase === 'result') excitement = 1;
      if (phase !== 'fight' || ticks % CHANT_EVERY_TICKS !== 70) return;
      const people = round.marbles.filter((marble) => isOn(marble) && !marble.rival);
      const hero = people[Math.floor(ticks / CHANT_EVERY_TICKS) % people.length];
      if (hero) shout(chantFor(hero.seat), hero);
    },
    paint(elapsedMs) {
      nowMs += elapsedMs;
      shoutAgeMs += elapsedMs;
      excitement = Math.max(0, excitement - elapsedMs / 2200);
      for (let index = 0; index < fans.length; index++) {
        const place = fans[index];
        const fan = CROWD[(index * 3) % CROWD.length];
        if (!place || !fan) continue;
        const keenness = place === shouter && shoutAgeMs < SHOUT_MS ? 0.5 : excitement;
        const hop = isCalm ? 0 : Math.abs(Math.sin(nowMs / 130 + index * 1.7)) * (0.5 + 7 * keenness);
        lens.stamp(
          lens.sprite(keenness > 0.15 ? fan.cheering : fan.watching, FAN_SIZE),
          place.x,
          place.y - 5 - hop,
        );
      }
    },
    paintShout() {
      if (!bubble || !shouter || shoutAgeMs >= SHOUT_MS) return;
      const half = bubble.originX / lens.scale;
      const size = isCalm ? 1 : spring(Math.min(1, 0.2 + shoutAgeMs / 200));
      lens.pose(bubble, clamp(shouter.x, lens.left + half, lens.right - half), shouter.y - 26, size);
    },
  };
}
