import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Kiosk } from '../state/services.ts';
import type { KioskState } from '../state/store.ts';

export const KioskContext = createContext<Kiosk | undefined>(undefined);

/** The language on screen. */
export const LanguageContext = createContext<string | undefined>(undefined);

export function useKiosk(): Kiosk {
  // So that even a memoised component says its words again in a new language.
  use(LanguageContext);
  const kiosk = use(KioskContext);
  if (!kiosk) throw new Error('This component must be inside a KioskContext.');
  return kiosk;
}

export function useKioskState<Value>(select: (state: KioskState) => Value): Value {
  return useStore(useKiosk().store, select);
}
