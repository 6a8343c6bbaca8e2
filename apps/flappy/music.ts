// A ring tone in A major: square waves, over a bass that jumps in octaves.
import type { Section, Tune } from '../kit/music.ts';

const RING: Section = {
  chords: 'A | E | F#m | D | A | E | D E | A',
  melody: `a5 e5 . a5 . e5 c#5 e5 | b5 - g#5 e5 . b4 e5 . | a5 f#5 . a5 . f#5 c#5 f#5 | a5 - f#5 d5 . . d5 e5 |
    c#5 e5 a5 c#6 . b5 a5 . | g#5 - e5 g#5 b5 - . . | a5 f#5 d5 f#5 g#5 e5 b4 g#5 | a5 . a4 .`,
  harmony: '. 5 . 8 . 5 . 3',
  bass: '1 8 1 8 1 8 1 8',
  drums: 'k . h . s . h .',
  lead: 'chip',
  backing: 'chip',
};

const TUBES: Section = {
  ...RING,
  chords: 'F#m | F#m | D | D | Bm | C#7 | F#m | E',
  melody: `f#5 - . c#5 f#5 . g#5 . | a5 g#5 f#5 . c#5 - . . | f#5 - . d5 f#5 . a5 . | b5 a5 f#5 . d5 - . . |
    d5 . f#5 . b5 - a5 . | g#5 . f5 . c#5 - b4 . | a4 c#5 f#5 a5 . f#5 a5 . | b5 . g#5 . e5 f#5 g#5 .`,
  harmony: '1 3 5 8 1 3 5 8',
  bass: '1 . . 1 . . 5 .',
  drums: 'k . h k s . h h',
};

const GLIDE: Section = {
  ...RING,
  chords: 'D | E | C#m | F#m | Bm | D | Esus | E7',
  melody: `f#5 - a5 f#5 | g#5 - b5 g#5 | e5 - - g#5 - - e5 - | c#5 - . . |
    d5 - f#5 d5 | a5 - - f#5 - - d5 - | e5 - a5 - | g#5 - e5 . d5 . b4 .`,
  harmony: '1 5 8 5 1 5 8 5 1 5 8 5 1 5 8 5',
  bass: '1 - 5 1',
  drums: 'k h h h',
};

export const MUSIC: Tune = {
  beatsPerMinute: 148,
  beatsPerBar: 4,
  sections: [
    RING,
    TUBES,
    { ...RING, harmony: '. x . . x . x .', drums: 'k h s h k k s h' },
    GLIDE,
    { ...TUBES, lead: 'organ' },
  ],
};
