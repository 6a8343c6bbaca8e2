/** One synthesised note. It rises quickly, and fades over its length. */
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
  /** How long it takes to rise, before `forMs` begins. It is 4 when left out. */
  attackMs?: number;
  /** How narrow the band of noise is, from 1 (the default, a hiss) to about 20 (a whistle). */
  q?: number;
}

export type Sound = readonly Tone[];

/** Both are multipliers, and are 1 when left out. A higher pitch also makes the sound shorter. */
export interface SoundOptions {
  gain?: number;
  pitch?: number;
}

/** One steady layer of a continuous sound. */
export interface Drone extends Pick<Tone, 'wave' | 'hz' | 'gain' | 'q'> {
  /** Makes it throb this many times a second. */
  pulseHz?: number;
}

/** A continuous sound, such as rolling or wind. */
export type Voice = readonly Drone[];

/** A voice that is playing. It starts silent. */
export interface Hum {
  /** Both are multipliers. It glides to them, and is cheap enough to call on every tick. */
  set(gain: number, pitch?: number): void;
}

/** The pitches played one after another. */
export function arpeggio(wave: Tone['wave'], pitchesHz: readonly number[], stepMs: number): Sound {
  return pitchesHz.map((hz, index) => ({ wave, hz, atMs: index * stepMs, forMs: stepMs * 1.8 }));
}
