// Plays effects, hums and music, from buffers that a worker has rendered.
import { clamp } from '../../../apps/kit/maths.ts';
import type { Tune } from '../../../apps/kit/music.ts';
import type { Hum, Sound, SoundOptions, Voice } from '../../../apps/kit/sound.ts';
import { createBackgroundSynth } from './background-synth.ts';
import {
  fadeOut,
  GLIDE_SECONDS,
  type Levels,
  type Mixer,
  openMixer,
  type Playing,
  startBuffer,
} from './mixer.ts';
import { createSoundCache } from './sound-cache.ts';

export interface Speaker {
  play(sound: Sound, options?: SoundOptions): void;
  /** Renders sounds before they are wanted. */
  prepare(sounds: readonly Sound[]): void;
  hum(voice: Voice): Hum;
  stopHums(): void;
  /** Loops this tune in place of the last, which is forgotten. */
  setTune(tune: Tune | undefined): void;
  /** With a main level of 0 the audio stream is closed too, since an open one costs battery even in silence. */
  setLevels(levels: Levels): void;
}

/** More effects than this at once are a din, and a load on a Pi. */
const MAX_EFFECTS = 16;
/** Rendering ahead waits this long, so that it never competes with the opening of a screen. */
const SETTLE_MS = 300;
/** A hum ignores changes smaller than this, which nobody hears. */
const HUM_STEP = 0.015;

const asGain = (gain: number): number => clamp(gain, 0, 4) || 0;
const asPitch = (pitch: number): number => clamp(pitch, 1 / 8, 8) || 1;

export function createSpeaker(report: (problem: string) => void): Speaker {
  // A tune takes far longer to render than an effect, so it has a worker of its own.
  const effectSynth = createBackgroundSynth(report);
  const tuneSynth = createBackgroundSynth(report);
  const bufferFor = createSoundCache(effectSynth.render);
  let opened: Mixer | undefined;
  let levels: Levels = { main: 0, hums: 0, music: 0 };
  let effectsPlaying = 0;
  let humStops: (() => void)[] = [];
  let music: { tune?: Tune; playing?: Playing } = {};

  function mixer(): Mixer {
    if (!opened) (opened = openMixer()).setLevels(levels);
    if (opened.context.state === 'suspended') void opened.context.resume();
    return opened;
  }

  async function playEffect(sound: Sound, gain: number, pitch: number): Promise<void> {
    const buffer = await bufferFor({ sound });
    if (!buffer || levels.main === 0 || effectsPlaying >= MAX_EFFECTS) return;
    const { source } = startBuffer(mixer().effects, { buffer, playbackRate: pitch }, gain);
    effectsPlaying++;
    source.addEventListener('ended', () => effectsPlaying--);
    mixer().duck(buffer.duration / pitch, gain);
  }

  function hum(voice: Voice): Hum {
    let stage: 'unheard' | 'starting' | 'stopped' = 'unheard';
    let playing: Playing | undefined;
    let [gain, pitch] = [0, 1];
    function glide(): void {
      const now = playing?.source.context.currentTime ?? 0;
      playing?.level.setTargetAtTime(gain, now, GLIDE_SECONDS);
      playing?.source.playbackRate.setTargetAtTime(pitch, now, GLIDE_SECONDS);
    }
    async function start(): Promise<void> {
      const buffer = await bufferFor({ voice });
      if (stage === 'stopped') return;
      if (!buffer || levels.main === 0) return;
      playing = startBuffer(mixer().hums, { buffer, loop: true }, 0);
      glide();
    }
    function startSoon(): void {
      if (stage !== 'unheard' || levels.main === 0) return;
      stage = 'starting';
      setTimeout(() => void start());
    }
    humStops.push(() => {
      stage = 'stopped';
      if (playing) fadeOut(playing);
      playing = undefined;
    });
    startSoon();
    return {
      set(newGain, newPitch = 1) {
        startSoon();
        const isSame =
          newGain === 0 ? gain === 0 : Math.abs(newGain - gain) + Math.abs(newPitch - pitch) < HUM_STEP;
        if (isSame) return;
        gain = asGain(newGain);
        pitch = asPitch(newPitch);
        glide();
      },
    };
  }

  async function startTune(wanted: typeof music): Promise<void> {
    if (music !== wanted || !wanted.tune) return;
    const buffer = await tuneSynth.render({ tune: wanted.tune });
    if (music !== wanted) return;
    tuneSynth.stop();
    if (buffer) wanted.playing = startBuffer(mixer().music, { buffer, loop: true }, 1);
  }

  return {
    play(sound, { gain = 1, pitch = 1 } = {}) {
      // The timer keeps even this small piece of work out of the frame that asked for it.
      if (levels.main > 0 && gain > 0) setTimeout(() => void playEffect(sound, asGain(gain), asPitch(pitch)));
    },
    prepare(sounds) {
      setTimeout(() => {
        if (levels.main > 0) for (const sound of sounds) void bufferFor({ sound });
      }, SETTLE_MS);
    },
    hum,
    stopHums() {
      for (const stop of humStops) stop();
      humStops = [];
    },
    setTune(tune) {
      if (tune === music.tune) return;
      if (music.playing) fadeOut(music.playing);
      tuneSynth.stop();
      const wanted = (music = { tune });
      setTimeout(() => void startTune(wanted), SETTLE_MS);
    },
    setLevels(latest) {
      levels = latest;
      if (levels.main > 0) return opened?.setLevels(levels);
      effectSynth.stop();
      void opened?.context.close();
      opened = undefined;
      effectsPlaying = 0;
    },
  };
}
