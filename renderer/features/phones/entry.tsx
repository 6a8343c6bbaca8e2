// All of this feature that is loaded while phones are off.
import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import type { Kiosk } from '../../state/services.ts';
import { useKioskState } from '../../ui/context.ts';
import { entryWords } from './entry-words.ts';

export const PHONES_ENTRY = { label: entryWords('title'), icon: 'phone', screen: 'phonesetup' } as const;

type Feature = typeof import('./feature.ts');

let loaded: Feature | undefined;
const load = async (): Promise<Feature> => (loaded ??= await import('./feature.ts'));

/** Not React's `lazy`, which holds its first picture back for 300 ms. */
function onDemand(name: Exclude<keyof Feature, 'startPhones'>): ComponentType {
  return function OnDemand() {
    const [feature, setFeature] = useState(loaded);
    useEffect(() => void load().then(setFeature), []);
    const Part = feature?.[name];
    return Part && <Part />;
  };
}

export const JoinScreen = onDemand('JoinScreen');
export const PhonesPage = onDemand('PhonesPage');
const LoadedInvitation = onDemand('Invitation');

function Invitation(): ReactNode {
  return useKioskState(({ phones }) => phones !== null) && <LoadedInvitation />;
}

/** While phones are on, a screen where a newcomer may find the box shows the code to scan. */
export function inviting(Screen: ComponentType): ComponentType {
  return () => (
    <>
      <Screen />
      <Invitation />
    </>
  );
}

export function startPhonesWhenOn(kiosk: Kiosk): void {
  const stop = kiosk.store.subscribe(({ phones }) => {
    if (!phones) return;
    stop();
    void load().then(({ startPhones }) => startPhones(kiosk));
  });
}
