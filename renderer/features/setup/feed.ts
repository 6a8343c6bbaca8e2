import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Kiosk } from '../../state/services.ts';
import type { Pad } from '../../platform/gamepads/mapping.ts';
import { createPoses, type Poses } from './poses.ts';
import type { Signal } from './signal.ts';

export type SignalListener = (signal: Signal, pressed: boolean) => void;

/** What the hardware does before any mapping. The host's part flows only while a screen needs it. */
export interface Feed {
  pads: StoreApi<{ connected: Pad[] }>;
  poses: Poses;
  emit: SignalListener;
  onSignal(listener: SignalListener): () => void;
}

const feeds = new WeakMap<Kiosk, Feed>();

function createFeed(): Feed {
  const listeners = new Set<SignalListener>();
  return {
    pads: createStore(() => ({ connected: [] as Pad[] })),
    poses: createPoses(),
    emit: (signal, pressed) => [...listeners].forEach((listener) => listener(signal, pressed)),
    onSignal(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export function feedOf(kiosk: Kiosk): Feed {
  const feed = feeds.get(kiosk) ?? createFeed();
  feeds.set(kiosk, feed);
  return feed;
}
