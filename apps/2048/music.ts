import type { Section, Tune } from '../kit/music.ts';

const PONDER: Section = {
  chords: 'Ebmaj7 | Cm7 | Fm7 | Bb7 | Gm7 | Cm7 | Fm7 Bb7 | Ebmaj7',
  melody: `g4 bb4 d5 - - - c5 bb4 | g4 - - - . . eb4 g4 | ab4 c5 eb5 - - - d5 c5 | d5 - bb4 . |
    bb4 d5 f5 - - - eb5 d5 | eb5 - - g5 - - eb5 c5 | c5 - ab4 c5 d5 - f5 d5 | eb5 - - .`,
  harmony: 'x - - x - - . .',
  bass: '1 - - . . 1 5 -',
  drums: 'k h w h . k w h',
  lead: 'piano',
  backing: 'piano',
};

const DOUBLE_UP: Section = {
  ...PONDER,
  chords: 'Abmaj7 | Gm7 | Fm7 | Ebmaj7 | Abmaj7 | G7 | Cm7 F7 | Bb7',
  melody: `c5 c5 . g5 - - eb5 - | bb4 bb4 . f5 - - d5 - | ab4 ab4 . eb5 - - c5 ab4 | g4 - bb4 d5 |
    eb5 eb5 . ab5 - - g5 - | f5 - - d5 b4 - d5 - | eb5 - g5 - f5 - a4 c5 | bb4 - - .`,
  harmony: '1 5 7 10 - 7 5 -',
  drums: 'k h s h . k s h',
  lead: 'bell',
};

/** For 2048: slow, soft chords in E flat, to think by. */
export const CLASSIC_MUSIC: Tune = {
  beatsPerMinute: 96,
  beatsPerBar: 4,
  swing: 0.58,
  sections: [
    PONDER,
    DOUBLE_UP,
    { ...PONDER, lead: 'flute', bass: '1 3 5 3' },
    { ...DOUBLE_UP, lead: 'reed', harmony: 'x -', drums: 'k . w .' },
  ],
};

const CLOCKWORK: Section = {
  chords: 'Am | Dm | G | C | F | Bdim | E7 | Am',
  melody: `e5 a4 b4 c5 e5 c5 b4 a4 | f5 - d5 - a5 - f5 - | d5 g4 a4 b4 d5 b4 a4 g4 | e5 - c5 - g5 - e5 - |
    c5 f4 g4 a4 c5 a4 g4 f4 | d5 - b4 - f5 - d5 - | b4 e5 g#5 e5 d5 b4 g#4 b4 | a4 c5 a4 .`,
  harmony: '. 5 3 5',
  bass: '1 . 8 . 5 . 8 .',
  drums: 'w h w h',
  lead: 'harpsichord',
  backing: 'pluck',
};

const PROOF: Section = {
  ...CLOCKWORK,
  chords: 'C | G | Am | Em | F | C | Dm | E',
  melody: `g5 - - f5 e5 d5 c5 e5 | d5 - g4 . | e5 - - d5 c5 b4 a4 c5 | b4 - e4 . |
    a4 b4 c5 d5 f5 e5 f5 a5 | g5 - e5 - c5 d5 e5 g5 | f5 e5 d5 f5 a5 - f5 d5 | e5 - b4 - g#4 a4 b4 d5`,
  harmony: '1 5 3 5 1 5 3 5',
  bass: '1 3 5 3',
  drums: 'kw h w h',
  lead: 'reed',
  backing: 'harpsichord',
};

/** For P2048, which has no luck in it: a clockwork piece in A minor that walks round the circle of fifths. */
export const PUZZLE_MUSIC: Tune = {
  beatsPerMinute: 108,
  beatsPerBar: 4,
  sections: [
    CLOCKWORK,
    PROOF,
    { ...CLOCKWORK, lead: 'bell', harmony: 'x -', backing: 'strings' },
    { ...PROOF, lead: 'harpsichord', backing: 'pluck' },
  ],
};
