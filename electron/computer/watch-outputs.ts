import { isDeepStrictEqual } from 'node:util';
import type { Text } from '../../apps/kit/text.ts';
import type { Outputs } from '../ipc/outputs.ts';
import { hostWords } from '../ipc/words.ts';
import { chooseOutputs, type Wishes } from './choose.ts';
import type { Place } from './place.ts';

const POLL_MS = 1000;

export interface OutputsWatch {
  state(): Outputs;
  /** Looks again now, because a wish has changed. */
  refresh(): void;
  close(): void;
}

interface OutputsListener {
  onChange(outputs: Outputs): void;
  setNotice(id: string, words: Text | null): void;
}

/** Keeps the page told where the picture and the sound go. Sending them there is the launcher's job. */
export function watchOutputs(place: Place, wishes: () => Wishes, listener: OutputsListener): OutputsWatch {
  function look(): Outputs {
    const { screen, cards, card, missing } = chooseOutputs(place, wishes());
    listener.setNotice('screen', missing.screen ? hostWords('noSuchScreen', { name: missing.screen }) : null);
    listener.setNotice('sound', missing.sound ? hostWords('noSuchSound', { name: missing.sound }) : null);
    return {
      screen: !place.isBox ? 'desktop' : screen ? 'own' : 'none',
      cards,
      ...(card && { playing: card.id }),
      isFixed: wishes().sound !== 'auto',
    };
  }

  let outputs = look();
  function refresh(): void {
    const latest = look();
    if (!isDeepStrictEqual(latest, outputs)) listener.onChange((outputs = latest));
  }
  const timer = place.isBox || outputs.cards.length > 0 ? setInterval(refresh, POLL_MS) : undefined;
  return { state: () => outputs, refresh, close: () => clearInterval(timer) };
}
