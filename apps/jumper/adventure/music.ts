// A gallop in G major that sets off with a fanfare, meets monsters, and comes out among the stars.
import type { Section, Tune } from '../../kit/music.ts';

const SET_OFF: Section = {
  chords: 'G | F | C | G | G | F | C | D',
  melody: `g4 - - d5 - - g5 - | f5 - e5 f5 c5 - a4 - | e5 - - c5 - - e5 g5 | d5 - - - . b4 c5 d5 |
    g5 - - d5 - - b5 - | a5 - g5 a5 f5 - c5 - | e5 - g5 - c6 - b5 g5 | a5 - - - f#5 - d5 -`,
  harmony: 'x . . x . . x .',
  bass: '1 - 1 1 1 - 1 1 1 - 1 1 5 - 8 5',
  drums: 'k h s h k k s h',
  lead: 'brass',
  backing: 'organ',
};

const SUMMIT: Section = {
  ...SET_OFF,
  chords: 'C | D | Bm | Em | C | D | Eb F | G',
  melody: `e5 - g5 - c6 - - b5 | a5 - f#5 - d5 - e5 f#5 | f#5 - - d5 b4 - d5 f#5 | g5 - e5 . |
    g5 - e5 g5 c6 - g5 - | a5 - f#5 a5 d6 - a5 - | bb5 - g5 bb5 c6 - a5 c6 | b5 - - .`,
  harmony: '1 5 8 10 8 5 8 5',
  bass: '1 1 8 1 1 8 5 8',
  drums: 'k h s h k k s o | k h s h k k s o | k h s h k k s o | k h s s t t s s',
  backing: 'pluck',
};

const MONSTERS: Section = {
  chords: 'Em | Em | C | B7 | Em | Em | Am | D7',
  melody: `e4 . g4 . b4 a#4 b4 . | e5 . b4 . g4 - . . | e4 . g4 . c5 b4 c5 . | d#5 . b4 . f#4 - . . |
    g4 . b4 . e5 d#5 e5 . | g5 f#5 e5 . b4 - . . | a4 c5 e5 a5 . e5 c5 . | d5 . d5 d5 f#5 . a5 .`,
  harmony: '. x . x . x . x',
  bass: '1 . 1 . 5 . 1 5',
  drums: 't . s . t t s .',
  lead: 'reed',
  backing: 'pluck',
};

const STARS: Section = {
  chords: 'Cmaj7 | D | Cmaj7 | D | Ebmaj7 | F | Dsus | D',
  melody: `b5 - g5 e5 | f#5 - a5 - | b5 - - c6 b5 - g5 - | a5 - - . |
    g5 - bb5 d6 | c6 - a5 f5 | g5 - a5 - | f#5 - - - d5 c5 b4 a4`,
  harmony: 'x',
  bass: '1 - - 5 - - 8 -',
  drums: 'k h h h s h h h',
  lead: 'bell',
  backing: 'strings',
};

export const MUSIC: Tune = {
  beatsPerMinute: 150,
  beatsPerBar: 4,
  sections: [SET_OFF, SUMMIT, MONSTERS, { ...SET_OFF, lead: 'chip' }, { ...SUMMIT, lead: 'flute' }, STARS],
};
