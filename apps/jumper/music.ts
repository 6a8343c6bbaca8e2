// A bouncing polka in C major, whose tune keeps hopping higher.
import type { Section, Tune } from '../kit/music.ts';

const HOP: Section = {
  chords: 'C | C | F | C | G7 | C Am | D7 | G7',
  melody: `c5 . g4 . e5 . g4 . | g5 . e5 f5 g5 - . . | a5 . f5 . c5 . f5 a5 | g5 . e5 d5 c5 - . . |
    b4 . d5 . f5 . d5 b4 | c5 e5 g5 . a5 . e5 . | f#5 . a5 . d5 e5 f#5 . | g5 . f5 . d5 . b4 .`,
  harmony: '. x . x . x . x',
  bass: '1 . 5 . 1 . 5 .',
  drums: 'k h s h k h s h',
  lead: 'marimba',
  backing: 'pluck',
};

const HIGHER: Section = {
  ...HOP,
  chords: 'C | C7 | F | Fm | C | A7 | D7 G7 | C',
  melody: `c5 . g4 . e5 . g4 . | g5 . e5 g5 bb5 - . . | a5 . f5 a5 c6 - a5 . | ab5 . f5 ab5 c6 - . . |
    g5 . c6 . g5 . e5 . | a5 . g5 . e5 . c#5 . | d5 f#5 a5 . g5 . b4 . | c5 . c6 .`,
  drums: 'k h s h k h s h | k h s h k h s h | k h s h k h s h | k h s h k s s s',
};

const CLOUDS: Section = {
  chords: 'Am | Em | F | C | Dm | Am | D7 | G7',
  melody: `e5 - - - a5 - b5 c6 | b5 - g5 e5 | f5 - - - a5 - g5 f5 | e5 - c5 . |
    d5 - - e5 f5 - a5 - | e5 - - d5 c5 - a4 - | a4 d5 f#5 a5 | g5 - - - f5 e5 d5 b4`,
  harmony: '1 5 8 10 8 5 8 5',
  bass: '1 - . 5',
  drums: 'k . h . . k h .',
  lead: 'flute',
  backing: 'bell',
};

export const MUSIC: Tune = {
  beatsPerMinute: 138,
  beatsPerBar: 4,
  sections: [HOP, HIGHER, CLOUDS, { ...HOP, lead: 'organ' }, { ...HIGHER, lead: 'flute' }],
};
