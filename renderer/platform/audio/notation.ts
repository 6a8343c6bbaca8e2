// Reads a tune's notation into timed notes.
import { wrap } from '../../../apps/kit/maths.ts';
import type { Instrument, Line, Section, Tune } from '../../../apps/kit/music.ts';
import { DRUMS } from './instruments.ts';

export type Part = 'melody' | 'harmony' | 'bass' | 'drums';

export interface Note {
  part: Part;
  atSeconds: number;
  forSeconds: number;
  gain: number;
  /** An instrument and its key, where 60 is middle C, or else a drum's letter. */
  sound: { instrument: Instrument; key: number } | string;
}

/** A word of a line, with its start and end counted in bars. */
interface Word {
  text: string;
  from: number;
  to: number;
}

const SEMITONES: Readonly<Record<string, number>> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
/** The third, the fifth and the seventh, in semitones above the root. A chord with no seventh has the octave. */
const CHORDS: Readonly<Record<string, readonly [number, number, number]>> = {
  '': [4, 7, 12],
  m: [3, 7, 12],
  7: [4, 7, 10],
  m7: [3, 7, 10],
  maj7: [4, 7, 11],
  dim: [3, 6, 12],
  sus: [5, 7, 12],
};
/** The lowest key for a chord's root in each part. */
const LOWEST = { bass: 40, harmony: 53 };

function wordsOf(line: Line, barCount: number, beatsPerBar: number): Word[] {
  const bars = line.split('|').map((bar) => bar.trim().split(/\s+/));
  if (barCount % bars.length !== 0)
    throw new Error(`"${line}" has ${bars.length} bars, which do not fit ${barCount}.`);
  const words: Word[] = [];
  for (let bar = 0; bar < barCount; bar++) {
    const texts = bars[bar % bars.length] ?? [];
    if (texts.length % beatsPerBar !== 0 && beatsPerBar % texts.length !== 0) {
      throw new Error(`The bar "${texts.join(' ')}" does not divide into ${beatsPerBar} beats.`);
    }
    texts.forEach((text, index) => {
      const to = bar + (index + 1) / texts.length;
      const last = words.at(-1);
      if (text === '-' && last) last.to = to;
      else words.push({ text, from: bar + index / texts.length, to });
    });
  }
  return words.filter(({ text }) => text !== '.');
}

const semitoneOf = (letter = '', accidental = ''): number =>
  (SEMITONES[letter.toLowerCase()] ?? 0) + Number(accidental === '#') - Number(accidental === 'b');

function keyOf(text: string): number {
  const [, letter, accidental, octave] = /^([a-g])([#b]?)([1-7])$/.exec(text) ?? [];
  if (!letter) throw new Error(`"${text}" is not a note. Write one as c5, f#4 or bb4.`);
  return 12 * (Number(octave) + 1) + semitoneOf(letter, accidental);
}

function chordKeys(chord: string, degree: string, lowest: number): number[] {
  const [, letter, accidental, kind = ''] = /^([A-G])([#b]?)(.*)$/.exec(chord) ?? [];
  if (!letter || !Object.hasOwn(CHORDS, kind))
    throw new Error(`"${chord}" is not a chord. Write one as C, F#m or Bb7.`);
  const [third, fifth, seventh] = CHORDS[kind] ?? [0, 0, 0];
  const inOctave = (semitone: number): number => lowest + wrap(semitone - lowest, 12);
  const root = inOctave(semitoneOf(letter, accidental));
  // A whole chord is folded into one octave, so that it moves as little as it can from the last.
  if (degree === 'x') return [...new Set([0, third, fifth, seventh].map((step) => inOctave(root + step)))];
  const step = { 1: 0, 3: third, 5: fifth, 7: seventh, 8: 12, 10: third + 12 }[Number(degree)];
  if (step === undefined)
    throw new Error(`"${degree}" is not a note of a chord. Write 1, 3, 5, 7, 8, 10 or x.`);
  return [root + step];
}

const barsIn = ({ chords }: Section): number => chords.split('|').length;
const secondsPerBar = (tune: Tune): number => (60 * tune.beatsPerBar) / tune.beatsPerMinute;

export const secondsOf = (tune: Tune): number =>
  secondsPerBar(tune) * tune.sections.reduce((bars, section) => bars + barsIn(section), 0);

function sectionNotes(tune: Tune, section: Section, firstBar: number): Note[] {
  const { beatsPerBar, beatsPerMinute, swing = 0.5 } = tune;
  const read = (line: Line): Word[] => wordsOf(line, barsIn(section), beatsPerBar);
  const chords = read(section.chords);

  function secondsAt(bar: number): number {
    const beats = (firstBar + bar) * beatsPerBar;
    const half = 2 * (beats % 1);
    const swung = half < 1 ? half * swing : swing + (half - 1) * (1 - swing);
    return ((Math.floor(beats) + swung) * 60) / beatsPerMinute;
  }

  function soundsOf(part: Part, { text, from }: Word): Note['sound'][] {
    if (part === 'melody') return [{ instrument: section.lead, key: keyOf(text) }];
    if (part === 'drums') {
      if ([...text].every((letter) => letter in DRUMS)) return [...text];
      throw new Error(`"${text}" is not a drum. Use the letters ${Object.keys(DRUMS).join(', ')}.`);
    }
    const chord = chords.find(({ to }) => to > from + 1e-9)?.text ?? '';
    const instrument = part === 'bass' ? 'bass' : section.backing;
    return chordKeys(chord, text, LOWEST[part]).map((key) => ({ instrument, key }));
  }

  return (['melody', 'harmony', 'bass', 'drums'] as const).flatMap((part) =>
    read(section[part]).flatMap((word) => {
      const sounds = soundsOf(part, word);
      const atSeconds = secondsAt(word.from);
      // Notes off the beat are a little softer, as a player would make them.
      const accent = (word.from * beatsPerBar + 1e-9) % 1 < 1e-6 ? 1 : 0.8;
      const gain = part === 'drums' ? accent : accent / Math.sqrt(sounds.length);
      return sounds.map((sound) => ({
        part,
        sound,
        gain,
        atSeconds,
        forSeconds: secondsAt(word.to) - atSeconds,
      }));
    }),
  );
}

/** Throws, quoting the word or bar at fault, if the notation is wrong. */
export function notesOf(tune: Tune): Note[] {
  let bar = 0;
  return tune.sections.flatMap((section) => {
    const notes = sectionNotes(tune, section, bar);
    bar += barsIn(section);
    return notes;
  });
}
