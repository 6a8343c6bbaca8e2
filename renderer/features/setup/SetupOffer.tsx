import './offer.css';
import type { ReactNode } from 'react';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { isPadPluggedIn } from './gamepads.ts';
import { isOffered } from './offer.ts';
import { amendWiring } from './save.ts';
import { usePads } from './use-feed.ts';

/** A browser hides a pad until one of its buttons is pressed. */
const PAD_PROMPT = 'Gamepad? Press a button';

export function SetupOffer(): ReactNode {
  const kiosk = useKiosk();
  const offered = useKioskState(isOffered);
  const hasDevice = useKioskState(({ devices }) => devices.some(({ state }) => state === 'connected'));
  const isPluggedIn = useKioskState(isPadPluggedIn);
  const awaitsPad = usePads().length === 0 && (isPluggedIn || !hasDevice);

  if (!offered) return awaitsPad && <p className="pad-prompt">{PAD_PROMPT}</p>;
  return (
    <aside className="offer">
      <button onClick={() => kiosk.go('wizard')}>
        <b>Set up controls</b>
        {awaitsPad && !hasDevice ? PAD_PROMPT : 'Hold any button'}
      </button>
      <button aria-label="No thanks" onClick={() => amendWiring(kiosk, { wizard: 'declined' })}>
        ×
      </button>
    </aside>
  );
}
