// A sly waltz in E minor. Each phrase asks, and the next answers, as the two players do.
import type { Section, Tune } from '../kit/music.ts';

const QUESTION: Section = {
  chords: 'Em | Em | B7 | B7 | B7 | B7 | Em | Em',
  melody: `b4 . e5 . g5 . | b5 - - a#5 b5 . | a5 f#5 d#5 | b4 - . |
    a4 . d#5 . f#5 . | a5 - - g#5 a5 . | g5 e5 b4 | g4 - .`,
  harmony: '. . x . x .',
  bass: '1 . . | 5 . .',
  drums: 'k h h',
  lead: 'pluck',
  backing: 'pluck',
};

const ANSWER: Section = {
  ...QUESTION,
  chords: 'E7 | E7 | Am | Am | Em | B7 | Em | Em',
  melody: `e4 . g#4 . b4 . | d5 - - e5 d5 . | c5 e5 a5 | e5 - . |
    g5 - f#5 e5 b4 - | d#5 - f#5 - a5 d#5 | e5 b4 g4 | e4 . .`,
  lead: 'reed',
};

const PLAN: Section = {
  chords: 'G | D7 | D7 | G | C | G | F#7 | B7',
  melody: `d5 - b4 | c5 - - d5 c5 a4 | f#5 - d5 | b4 - - c5 d5 - |
    e5 g5 e5 | d5 - b4 | c#5 - e5 - f#5 a#4 | b4 - .`,
  harmony: '1 5 8 10 8 5',
  bass: '1 - 5',
  drums: 'k . w',
  lead: 'flute',
  backing: 'piano',
};

export const MUSIC: Tune = {
  beatsPerMinute: 132,
  beatsPerBar: 3,
  sections: [
    QUESTION,
    ANSWER,
    PLAN,
    { ...QUESTION, lead: 'reed', drums: 'k w w' },
    { ...ANSWER, lead: 'marimba', drums: 'k w w' },
    { ...PLAN, lead: 'bell', backing: 'strings', harmony: 'x' },
  ],
};
