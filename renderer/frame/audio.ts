// Puts the game's sound under the box's volume, and silences it for a pause.
import { accessorOf, replace } from './native.ts';

export function controlAudio(): { set(volume: number, isPaused: boolean): void } {
  let volume = 0;
  let isPaused = false;
  const RealContext = AudioContext;
  const { suspend, resume } = RealContext.prototype;
  /** Each context's way out to the speakers. */
  const outlets = new Map<AudioContext, GainNode>();
  const suspendedByGame = new WeakSet<AudioContext>();

  const media = HTMLMediaElement.prototype;
  const { play, pause } = media;
  const realVolume = accessorOf(media, 'volume');
  const ownVolumes = new WeakMap<HTMLMediaElement, number>();
  /** Their sound goes through a context, and must not be turned down twice. */
  const routed = new WeakSet<HTMLMediaElement>();
  /** Those that are playing, or would be but for the pause. */
  const sounding = new Set<HTMLMediaElement>();

  function followInContext(context: AudioContext, outlet: GainNode): void {
    if (context.state === 'closed') return void outlets.delete(context);
    outlet.gain.value = isPaused ? 0 : volume;
    void (isPaused || suspendedByGame.has(context) ? suspend : resume).call(context).catch(() => undefined);
  }

  class GameContext extends RealContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      const outlet = new GainNode(this);
      outlet.connect(this.destination);
      replace(outlet, 'maxChannelCount', this.destination.maxChannelCount);
      replace(this, 'destination', outlet);
      outlets.set(this, outlet);
      followInContext(this, outlet);
    }
    override suspend(): Promise<void> {
      suspendedByGame.add(this);
      return super.suspend();
    }
    override resume(): Promise<void> {
      suspendedByGame.delete(this);
      return isPaused ? Promise.resolve() : super.resume();
    }
    override createMediaElementSource(element: HTMLMediaElement): MediaElementAudioSourceNode {
      routed.add(element);
      setVolume(element);
      return super.createMediaElementSource(element);
    }
  }
  // Old games look only for the prefixed name.
  for (const name of ['AudioContext', 'webkitAudioContext']) replace(window, name, GameContext);

  function setVolume(element: HTMLMediaElement): void {
    realVolume.set.call(element, element.volume * (routed.has(element) ? 1 : volume));
  }

  function track(element: HTMLMediaElement): void {
    setVolume(element);
    if (!sounding.has(element))
      element.addEventListener('ended', () => sounding.delete(element), { once: true });
    sounding.add(element);
  }

  Object.defineProperty(media, 'volume', {
    get(this: HTMLMediaElement) {
      return ownVolumes.get(this) ?? 1;
    },
    set(this: HTMLMediaElement, wanted: number) {
      // The browser refuses what is out of range.
      realVolume.set.call(this, wanted);
      ownVolumes.set(this, Number(wanted));
      setVolume(this);
    },
  });
  media.play = function () {
    track(this);
    return isPaused ? Promise.resolve() : play.call(this);
  };
  media.pause = function () {
    sounding.delete(this);
    pause.call(this);
  };
  // An element with `autoplay` starts by itself.
  for (const type of ['loadstart', 'play']) {
    addEventListener(
      type,
      ({ target }) => {
        if (!(target instanceof HTMLMediaElement)) return;
        if (type === 'loadstart') return setVolume(target);
        track(target);
        if (isPaused) pause.call(target);
      },
      true,
    );
  }

  const { speak } = SpeechSynthesis.prototype;
  SpeechSynthesis.prototype.speak = function (utterance) {
    utterance.volume = Math.min(Math.abs(utterance.volume), volume);
    speak.call(this, utterance);
  };

  return {
    set(latestVolume, paused) {
      const hasSwitched = paused !== isPaused;
      [volume, isPaused] = [latestVolume, paused];
      for (const [context, outlet] of outlets) followInContext(context, outlet);
      for (const element of sounding) {
        setVolume(element);
        if (hasSwitched && isPaused) pause.call(element);
        else if (hasSwitched) play.call(element).catch(() => sounding.delete(element));
      }
    },
  };
}
