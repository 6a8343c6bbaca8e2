import type { Run } from '../../kit/run.ts';
import type { SlicedPainter } from '../../kit/view/canvas.tsx';
import type { Sprite } from '../../kit/view/drawing.ts';
import { ARENAS, bumpersOf, type Circle, floorRadius } from '../arenas.ts';
import type { SumoState } from '../state.ts';
import { distance } from '../vector.ts';
import { words } from '../words.ts';
import { isOn, type Item, type Marble } from '../world.ts';
import type { Announcement } from './announcements.ts';
import { createBanner } from './banner.ts';
import { createCards } from './cards.ts';
import { characterOf } from './characters.ts';
import { createCrowd } from './crowd.ts';
import { createEffects } from './effects.ts';
import { createFinale, type Finale } from './finale.ts';
import { paintFloorMarks, paintItem, paintWind } from './floor.ts';
import { BUMPER, LIT_BUMPER } from './item-art.ts';
import { createLabel } from './labels.ts';
import { createLadderStrip } from './ladder-strip.ts';
import { createLens } from './lens.ts';
import { type Figure, moveFigure, paintMarble, paintUnderMarble } from './marbles.ts';
import { createPreparation } from './preparation.ts';
import { createStage } from './stage.ts';

/** What the painter is told between frames. */
export interface Feed {
  /** The ticks that it has not shown yet, each as the state before and after. */
  ticks: [before: SumoState, after: SumoState][];
  /** A demo has none, and shows the floor without cards or words. */
  announcement: (() => Announcement) | undefined;
}

const KNOCKS = ['bump', 'smash', 'bumper', 'stomp'];
const TAG_TICKS = 70;
const backToFront = (a: { y: number }, b: { y: number }): number => a.y - b.y;

export function createScene(run: Run<SumoState>, feed: Feed, isCalm: boolean): SlicedPainter {
  // These carry on through a change of the canvas's size.
  const figures: Figure[] = [0, 1, 2, 3].map(() => ({ x: 0, y: 0, spin: 0, wobble: 0 }));
  let announced = feed.announcement?.();
  let announcedAtMs = -1000;
  let nowMs = 0;

  return function* (context) {
    const lens = createLens(context);
    const stage = createStage(lens);
    const preparation = createPreparation(lens, stage, feed.announcement !== undefined);
    const effects = createEffects(lens, isCalm);
    const crowd = createCrowd(lens, stage.fans, isCalm);
    const paintCards = createCards(lens);
    const paintBanner = createBanner(lens, isCalm);
    const paintLadder = createLadderStrip(lens);
    const tags: Sprite[] = [];
    const things: (Marble | Item | Circle)[] = [];
    let finale: Finale | undefined;
    context.lineCap = context.lineJoin = 'round';

    /** Names show only until the players have found themselves, since in a scrum they would hide faces. */
    function tagFor({ phase, ticks }: SumoState, { seat, rival }: Marble): Sprite | undefined {
      if (rival || !feed.announcement || (phase === 'fight' && ticks > TAG_TICKS)) return undefined;
      const style = { size: 8.5, colour: characterOf(seat, null).colour };
      return (tags[seat] ??= createLabel(words('player', { player: seat + 1 }), style, lens.scale));
    }

    function react(before: SumoState, after: SumoState): void {
      effects.react(before, after);
      crowd.react(before, after);
      for (const marble of isCalm ? [] : after.round.marbles) {
        const figure = figures[marble.seat];
        const isKnocked = after.round.happenings.some(
          (at) => KNOCKS.includes(at.kind) && distance(at, marble) < marble.radius + 5,
        );
        if (figure && (isKnocked || (after.phase === 'ready' && after.ticks === 20))) figure.wobble = 1;
      }
    }

    function paintThing(state: SumoState, thing: Marble | Item | Circle): void {
      if ('kind' in thing) return paintItem(lens, thing);
      if ('seat' in thing) {
        const figure = figures[thing.seat];
        return figure && paintMarble(lens, state, thing, figure, nowMs, tagFor(state, thing));
      }
      let isLit = false;
      for (const marble of state.round.marbles)
        isLit ||= distance(marble, thing) < marble.radius + thing.radius + 7;
      lens.stamp(lens.sprite(isLit ? LIT_BUMPER : BUMPER, 0.5), thing.x, thing.y * lens.slant - 2);
    }

    /** The words keep clear of the marbles. */
    function titleHeight({ phase, roundWinner }: SumoState): number {
      if (phase === 'lobby') return -6;
      return (figures[roundWinner ?? -1]?.y ?? 0) > 10 ? -48 : 70 * lens.slant;
    }

    function paintWords(state: SumoState, announcement: Announcement): void {
      paintCards(state);
      if (state.mode === 'ladder' && state.phase === 'ready') paintLadder(state);
      if (announcement !== announced) announcedAtMs = nowMs;
      announced = announcement;
      paintBanner(announced, nowMs - announcedAtMs, titleHeight(state));
    }

    yield;
    yield* preparation.opening(run.state());

    return (blend, elapsedMs) => {
      const state = run.state();
      if (state.phase === 'podium' || state.phase === 'over')
        return (finale ??= createFinale(lens, state, isCalm))(elapsedMs);
      const { round } = state;
      const earlier = run.previous().phase === state.phase ? run.previous().round : round;
      nowMs += elapsedMs;
      for (const [before, after] of feed.ticks) react(before, after);
      feed.ticks.length = 0;

      preparation.step(state);
      const shake = effects.shake();
      stage.paint(
        round.arena,
        floorRadius(round.age),
        shake * Math.sin(nowMs / 13),
        shake * Math.cos(nowMs / 17),
      );
      crowd.paint(elapsedMs);
      paintFloorMarks(lens, round, state.phase === 'fight');
      things.length = 0;
      things.push(...round.marbles, ...round.items);
      if (ARENAS[round.arena].bumpers) things.push(...bumpersOf(round.arena, round.age));
      round.marbles.forEach((marble, index) => {
        const figure = figures[marble.seat];
        if (!figure) return;
        moveFigure(figure, earlier.marbles[index] ?? marble, marble, blend, elapsedMs);
        if (isOn(marble)) paintUnderMarble(lens, marble, figure, nowMs);
      });
      for (const thing of things.sort(backToFront)) paintThing(state, thing);
      if (ARENAS[round.arena].windy && state.phase === 'fight') paintWind(lens, round.age);
      effects.paint(elapsedMs);
      crowd.paintShout();
      if (feed.announcement) paintWords(state, feed.announcement());
    };
  };
}
