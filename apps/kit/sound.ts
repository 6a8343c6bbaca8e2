/** One synthesised note. */
export interface Tone {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** For noise, the centre of its band. */
  hz: number;
  /** Glides to this pitch. */
  toHz?: number;
  atMs?: number;
  forMs: number;
  /** 0 to 1; half when left out. */
  gain?: number;
}

export type Sound = readonly Tone[];

/** The pitches played one after another. */
export function arpeggio(wave: Tone['wave'], pitchesHz: readonly number[], stepMs: number): Sound {
  return pitchesHz.map((hz, index) => ({ wave, hz, atMs: index * stepMs, forMs: stepMs * 1.8 }));
}
