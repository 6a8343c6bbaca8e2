// A stroll round the fairground, in F major with a swing.
import type { Section, Tune } from '../../apps/kit/music.ts';

const STROLL: Section = {
  chords: 'F | Dm | Gm | C7 | F | D7 | Gm C7 | F',
  melody: `c5 - a4 c5 f5 - . e5 | d5 - a4 d5 f5 - . . | g5 - f5 d5 bb4 - d5 f5 | e5 - c5 - g4 - . . |
    c5 - a4 c5 f5 - g5 a5 | a5 - f#5 d5 c5 - d5 . | bb4 d5 g5 f5 e5 - g5 e5 | f5 - . .`,
  harmony: '. . x . . . x .',
  bass: '1 . 5 .',
  drums: 'k . h h k . h h',
  lead: 'bell',
  backing: 'organ',
};

const BIG_WHEEL: Section = {
  ...STROLL,
  chords: 'Bb | Bbm | F | D7 | G7 | G7 | Gm | C7',
  melody: `d5 - f5 - bb5 - a5 g5 | f5 - - db5 - - f5 - | c5 - f5 - a5 - g5 f5 | f#5 - - d5 - - . . |
    b4 d5 f5 g5 - - f5 d5 | b4 - g4 - . g4 a4 b4 | bb4 d5 g5 f5 | e5 d5 c5 bb4`,
  bass: '1 3 5 3',
  drums: 'k . sh h k . sh h',
  lead: 'flute',
};

const LANTERNS: Section = {
  chords: 'Dm | A7 | Dm | F7 | Bb | F | G7 | C7',
  melody: `a4 - - - d5 - e5 f5 | e5 - c#5 a4 | f5 - - - a5 - g5 f5 | eb5 - c5 . |
    d5 - - f5 - - d5 - | c5 - - f5 - - a4 - | b4 d5 f5 a5 | g5 - . .`,
  harmony: '1 5 8 5 10 5 8 5',
  bass: '1 5',
  drums: '. w . w',
  lead: 'reed',
  backing: 'marimba',
};

export const MENU_MUSIC: Tune = {
  beatsPerMinute: 120,
  beatsPerBar: 4,
  swing: 0.63,
  sections: [STROLL, BIG_WHEEL, { ...STROLL, lead: 'flute', bass: '1 3 5 3' }, LANTERNS],
};
