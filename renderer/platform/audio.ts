import type { Sound, Tone } from '../../apps/kit/sound.ts';

const ATTACK_SECONDS = 0.004;
/** An exponential ramp cannot reach zero. */
const SILENCE = 0.0001;
/** Leaves room for several notes at once. */
const HEADROOM = 0.4;
/** More notes than this at once are a din, and a load on a Pi. */
const MAX_VOICES = 24;

export interface Speaker {
  /** `volume` is 0 to 1. */
  play(sound: Sound, volume: number): void;
  /** An open audio stream costs battery even in silence. */
  setAwake(awake: boolean): void;
}

function whiteNoise(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return buffer;
}

export function createSpeaker(): Speaker {
  let opened: AudioContext | undefined;
  let noise: AudioBuffer | undefined;
  let voices = 0;

  function voice(context: AudioContext, tone: Tone): [AudioScheduledSourceNode, AudioNode, AudioParam] {
    if (tone.wave !== 'noise') {
      const oscillator = new OscillatorNode(context, { type: tone.wave });
      return [oscillator, oscillator, oscillator.frequency];
    }
    noise ??= whiteNoise(context);
    const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const band = new BiquadFilterNode(context, { type: 'bandpass' });
    source.connect(band);
    return [source, band, band.frequency];
  }

  function playTone(context: AudioContext, tone: Tone, volume: number): void {
    const start = context.currentTime + (tone.atMs ?? 0) / 1000;
    const end = start + ATTACK_SECONDS + tone.forMs / 1000;
    const [source, output, pitch] = voice(context, tone);
    pitch.setValueAtTime(tone.hz, start);
    if (tone.toHz) pitch.exponentialRampToValueAtTime(tone.toHz, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    // Squared, because loudness is not heard in a straight line.
    const peak = Math.max(SILENCE, (tone.gain ?? 0.5) * volume * volume * HEADROOM);
    envelope.gain.linearRampToValueAtTime(peak, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(peak / 50, end);
    output.connect(envelope).connect(context.destination);
    voices++;
    source.onended = () => {
      voices--;
      envelope.disconnect();
    };
    source.start(start);
    source.stop(end);
  }

  function playNow(sound: Sound, volume: number): void {
    opened ??= new AudioContext({ latencyHint: 'interactive' });
    if (opened.state === 'suspended') void opened.resume();
    for (const tone of sound) if (voices < MAX_VOICES) playTone(opened, tone, volume);
  }

  return {
    play(sound, volume) {
      // Building the notes takes time, so the frame that answers the press goes first.
      if (volume > 0) requestAnimationFrame(() => setTimeout(() => playNow(sound, volume)));
    },
    setAwake(awake) {
      if (!awake && opened?.state === 'running') void opened.suspend();
    },
  };
}
