// All of this feature that is loaded while phones are off.
import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { defineWords } from '../../../apps/kit/text.ts';
import type { Kiosk } from '../../state/services.ts';
import { useKioskState } from '../../ui/context.ts';
import english from './entry.en.json' with { type: 'json' };

export const entryWords = defineWords('phonesEntry', english);

export const PHONES_ENTRY = { label: entryWords('title'), icon: 'phone', screen: 'phonesetup' } as const;

type Feature = typeof import('./feature.ts');

function onDemand(name: Exclude<keyof Feature, 'startPhones'>): ComponentType {
  const Part = lazy(async () => ({ default: (await import('./feature.ts'))[name] }));
  return () => (
    <Suspense>
      <Part />
    </Suspense>
  );
}

export const JoinScreen = onDemand('JoinScreen');
export const PhonesPage = onDemand('PhonesPage');
const LoadedInvitation = onDemand('Invitation');

export function Invitation(): ReactNode {
  return useKioskState(({ phones }) => phones !== null) && <LoadedInvitation />;
}

export function startPhonesWhenOn(kiosk: Kiosk): void {
  const stop = kiosk.store.subscribe(({ phones }) => {
    if (!phones) return;
    stop();
    void import('./feature.ts').then(({ startPhones }) => startPhones(kiosk));
  });
}
