import type { Run } from '../../kit/run.ts';
import { sayOnLcd } from '../../kit/say.ts';
import { arpeggio, type Sound } from '../../kit/sound.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { GOAL_TILE, highestTile, LARGEST_TILE, rankOf } from '../board.ts';
import type { Event, State } from '../rules.ts';
import { words } from '../words.ts';

/** The box's small display cannot be redrawn more often than this. */
const DISPLAY_EVERY_MS = 150;
/** Fast autoplay's score is a blur on it, and each message takes time from a frame. */
const HURRIED_DISPLAY_EVERY_MS = 1000;
/** Semitones of a pentatonic scale, so that any run of merges sounds like a tune. */
const SCALE = [0, 2, 4, 7, 9];

export const SOUNDS = {
  slide: [{ wave: 'noise', hz: 900, toHz: 500, forMs: 55, gain: 0.25 }],
  blocked: [{ wave: 'triangle', hz: 130, toHz: 90, forMs: 80 }],
  rewind: [{ wave: 'triangle', hz: 620, toHz: 260, forMs: 130 }],
  ask: arpeggio('sine', [520, 690], 60),
  nudge: [{ wave: 'sine', hz: 440, toHz: 520, forMs: 70, gain: 0.25 }],
} satisfies Record<string, Sound>;

/** One for each power of two from 4 points up. The more a move scores, the higher it rings. */
export const MERGE_SOUNDS: readonly Sound[] = Array.from({ length: rankOf(LARGEST_TILE) - 1 }, (_, note) => {
  const hz = 262 * 2 ** (Math.floor(note / SCALE.length) + (SCALE[note % SCALE.length] ?? 0) / 12);
  return [...SOUNDS.slide, { wave: 'triangle', hz, atMs: 50, forMs: 140 }];
});

/** Sounds, celebrations and the box's small display follow the run until the returned function is called. */
export function giveFeedback(
  run: Run<State, Event>,
  cabinet: Cabinet,
  title: string,
  isQuiet: () => boolean,
): () => void {
  let celebrated = Math.max(GOAL_TILE / 2, highestTile(run.state().board));
  let displayTimer: ReturnType<typeof setTimeout> | undefined;

  function display(): void {
    displayTimer = undefined;
    const { score, ranked, helped } = run.status();
    const lines = helped
      ? [title, words('ownScore'), String(ranked), words('withHelp'), String(score)]
      : [title, words('score'), String(score)];
    cabinet.output({ kind: 'text', lines: lines.map(sayOnLcd) });
  }

  const unsubscribe = run.subscribe(() => {
    const { board, score, moves, helpedAt } = run.state();
    const before = run.previous();
    displayTimer ??= setTimeout(display, isQuiet() ? HURRIED_DISPLAY_EVERY_MS : DISPLAY_EVERY_MS);
    if (board === before.board) return;
    // Only a merge that scores more than the last milestone can have made the next.
    const isMilestone = score - before.score > celebrated && highestTile(board) > celebrated;
    if (isMilestone) celebrated = highestTile(board);
    // Fast autoplay stays quiet, or it would bury the board in confetti.
    if (isQuiet()) return;
    if (isMilestone)
      cabinet.celebrate(words(helpedAt === null ? 'milestone' : 'milestoneWithHelp', { tile: celebrated }));
    if (moves <= before.moves) cabinet.sound(SOUNDS.rewind);
    else cabinet.sound(MERGE_SOUNDS[rankOf(score - before.score) - 2] ?? SOUNDS.slide);
  });
  display();
  return () => {
    unsubscribe();
    clearTimeout(displayTimer);
  };
}
