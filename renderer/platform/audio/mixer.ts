// The audio graph: effects, hums and music each have a level, and meet at the main volume.

export interface Levels {
  /** Each is a gain, from 0 to 1. */
  main: number;
  hums: number;
  music: number;
}

export interface Mixer {
  context: AudioContext;
  effects: AudioNode;
  hums: AudioNode;
  music: AudioNode;
  setLevels(levels: Levels): void;
  /** Lowers the music for an effect of this length and gain. */
  duck(seconds: number, gain: number): void;
}

/** Leaves room for several sounds at once. */
const HEADROOM = 0.4;
/** The share of the music that a full effect takes away, and for how long at most. */
const DUCK = { depth: 0.5, longestSeconds: 1.5 };
/** A level that jumped would click, so each change glides with this time constant. */
export const GLIDE_SECONDS = 0.03;

/** The gain for a setting from 0 to 10. It is squared, because loudness is not heard in a straight line. */
export const gainOf = (setting: number): number => (setting / 10) ** 2;

export function openMixer(): Mixer {
  const context = new AudioContext({ latencyHint: 'interactive' });
  function stage(into: AudioNode, gain: number): GainNode {
    const node = new GainNode(context, { gain });
    node.connect(into);
    return node;
  }
  const main = stage(context.destination, 0);
  const effects = stage(main, HEADROOM);
  const hums = stage(effects, 0);
  const ducked = stage(main, 1);
  const music = stage(ducked, 0);
  let duckedUntil = 0;
  let duckDepth = 0;

  return {
    context,
    effects,
    hums,
    music,
    setLevels(levels) {
      // The main volume is set at once, so that the first effect after silence keeps its attack.
      main.gain.value = levels.main;
      hums.gain.setTargetAtTime(levels.hums, context.currentTime, GLIDE_SECONDS);
      music.gain.setTargetAtTime(levels.music, context.currentTime, 4 * GLIDE_SECONDS);
    },
    duck(seconds, gain) {
      const now = context.currentTime;
      // A soft click during a fanfare must not bring the music back early.
      duckDepth = Math.max(now < duckedUntil ? duckDepth : 0, DUCK.depth * Math.min(1, gain));
      duckedUntil = Math.max(duckedUntil, now + Math.min(seconds, DUCK.longestSeconds));
      ducked.gain.cancelScheduledValues(now);
      ducked.gain.setTargetAtTime(1 - duckDepth, now, GLIDE_SECONDS);
      ducked.gain.setTargetAtTime(1, duckedUntil, 5 * GLIDE_SECONDS);
    },
  };
}

export interface Playing {
  source: AudioBufferSourceNode;
  level: AudioParam;
}

/** Starts a buffer through a level of its own, which is taken out of the graph when it ends. */
export function startBuffer(into: AudioNode, options: AudioBufferSourceOptions, gain: number): Playing {
  const source = new AudioBufferSourceNode(into.context, options);
  const level = new GainNode(into.context, { gain });
  source.connect(level).connect(into);
  source.addEventListener('ended', () => level.disconnect());
  source.start();
  return { source, level: level.gain };
}

export function fadeOut({ source, level }: Playing): void {
  const now = source.context.currentTime;
  level.setTargetAtTime(0, now, GLIDE_SECONDS);
  source.stop(now + 6 * GLIDE_SECONDS);
}
