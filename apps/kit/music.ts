// The notation for a game's music. docs/sound.md explains it with an example.

export type Instrument =
  | 'bell'
  | 'brass'
  | 'chip'
  | 'flute'
  | 'harpsichord'
  | 'marimba'
  | 'organ'
  | 'piano'
  | 'pluck'
  | 'reed'
  | 'strings'
  | 'bass';

/**
 * Bars parted by `|`. The words of a bar share its time evenly: `-` holds the word before, and `.` is a rest.
 * A line with fewer bars than the chords have is repeated.
 */
export type Line = string;

/** Some bars of a tune, usually eight. */
export interface Section {
  /** Such as `C | Am | F G7`. They set the section's length, and the notes of its bass and harmony. */
  chords: Line;
  /** Notes such as `c5`, `f#4` and `bb4`. `c4` is middle C. */
  melody: Line;
  /** Notes of the chord: `1`, `3`, `5`, `7`, `8` or `10`, or `x` for all of it. */
  harmony: Line;
  bass: Line;
  /** `k` kick, `s` snare, `h` hi-hat, `o` open hi-hat, `t` big drum, `w` wood block. `kh` is two at once. */
  drums: Line;
  /** What plays the melody. */
  lead: Instrument;
  /** What plays the harmony. */
  backing: Instrument;
}

/** A piece that plays its sections in order, and then loops. */
export interface Tune {
  beatsPerMinute: number;
  beatsPerBar: number;
  /** How much of each beat its first half takes: 0.5 (the default) is even, and 0.66 is a full swing. */
  swing?: number;
  sections: readonly Section[];
}
