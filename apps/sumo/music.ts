// Festival drums under a five-note scale on D, traded between a plucked string and a flute.
import type { Section, Tune } from '../kit/music.ts';

const STAMP: Section = {
  chords: 'Dm | Dm | C | Dm | F | Gsus | Asus | Dm',
  melody: `d5 . d5 c5 a4 . c5 d5 | f5 . d5 . d5 - . . | g5 . g5 f5 c5 . d5 f5 | d5 . a4 . a4 - . . |
    f5 . f5 g5 a5 . c6 a5 | g5 . d5 f5 g5 - . . | a5 g5 a5 . d5 . c5 a4 | d5 . d5 .`,
  harmony: '. 5 8 . 5 . 8 5',
  bass: '1 . . 1 5 . 1 .',
  drums: 't . w t t . w . | t . w t . t w w',
  lead: 'pluck',
  backing: 'marimba',
};

const CIRCLE: Section = {
  chords: 'Bb | C | Dm | Dm | Bb | C | Asus | Am',
  melody: `f5 - - - d5 - f5 g5 | g5 - c6 g5 | a5 - - g5 a5 g5 f5 - | d5 - - . |
    d5 - f5 - d6 - c6 - | c6 - - a5 g5 - f5 g5 | a5 - d5 - | c5 - a4 .`,
  harmony: '1 5 8 5 1 5 8 5',
  bass: '1 - 1 5',
  drums: 't h w h t t w h',
  lead: 'flute',
  backing: 'pluck',
};

const SHOVE: Section = {
  chords: 'Gm | Gm | Dm | Dm | Bb | C | Dm C | Asus',
  melody: `g4 g4 . g4 d5 . c5 . | d5 f5 g5 . . . . . | a4 a4 . a4 f5 . d5 . | f5 g5 a5 . . . . . |
    f5 f5 . d5 f5 . g5 . | g5 g5 . f5 g5 . c6 . | a5 . f5 . g5 . c5 . | a4 - . .`,
  harmony: 'x . . x . . . . | . . . . x x . .',
  bass: '1 1 . 1 5 . 8 .',
  drums: 't t s t t . s . | t . s . t t ts ts',
  lead: 'brass',
  backing: 'brass',
};

export const MUSIC: Tune = {
  beatsPerMinute: 140,
  beatsPerBar: 4,
  sections: [
    STAMP,
    CIRCLE,
    SHOVE,
    { ...STAMP, lead: 'flute', backing: 'pluck', drums: 't h s t t h s h' },
    { ...CIRCLE, lead: 'pluck', harmony: 'x', backing: 'strings' },
  ],
};
