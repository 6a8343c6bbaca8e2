import './offer.css';
import { type ReactNode, useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { say } from '../../../apps/kit/say.ts';
import type { Text } from '../../../apps/kit/text.ts';
import { buttonFor, meaningOf } from '../../platform/input/button-fallbacks.ts';
import { isPadPluggedIn } from '../../state/store.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { keyNameOf } from '../../ui/key-name.ts';
import { controlName } from './names.ts';
import { isOfferShown } from './offer.ts';
import { rawInputOf } from './raw-input.ts';
import { saveWiring } from './save.ts';
import { usePads, useSensors } from './use-raw-input.ts';
import { words } from './words.ts';

/** The button that opens a game cannot be held on the menu, unless it acts on its release. */
function useHoldPrompt(): Text {
  const kiosk = useKiosk();
  const controls = useKioskState(({ box }) => box.controls);
  const usingKeys = useKioskState((state) => state.usingKeys);
  const hasJoystick = useStore(rawInputOf(kiosk).seen, (seen) => seen.hasJoystick);
  // A box with a sensor may have nothing else but that one button.
  const mayHaveOneButton = useSensors().length > 0 && !hasJoystick;
  useLayoutEffect(
    () => (mayHaveOneButton ? kiosk.input.actOnRelease('a') : undefined),
    [kiosk, mayHaveOneButton],
  );

  if (usingKeys) return words('offer.holdAnyBut', { button: keyNameOf('a') ?? '' });
  const button = buttonFor('a', controls, 'menu')?.button ?? 'a';
  const actsOnRelease = mayHaveOneButton || meaningOf(button, controls, 'menu').tap;
  return actsOnRelease ? words('offer.holdAny') : words('offer.holdAnyBut', { button: controlName(button) });
}

function Offer({ asksForPad }: { asksForPad: boolean }): ReactNode {
  const kiosk = useKiosk();
  const holdPrompt = useHoldPrompt();
  return (
    <aside className="offer">
      <button onClick={() => kiosk.go('wizard')}>
        <b>{say(words('offer.title'))}</b>
        {say(asksForPad ? words('offer.pad') : holdPrompt)}
      </button>
      <button
        aria-label={say(words('offer.decline'))}
        onClick={() => void saveWiring(kiosk, { wizard: 'declined' })}
      >
        ×
      </button>
    </aside>
  );
}

export function SetupOffer(): ReactNode {
  const isOffered = useKioskState(isOfferShown);
  const hasNoControls = useKioskState(
    ({ devices, usingKeys }) => usingKeys && !devices.some(({ state }) => state === 'connected'),
  );
  const isPluggedIn = useKioskState(isPadPluggedIn);
  // A browser hides a pad until one of its buttons is pressed.
  const awaitsPad = usePads().length === 0 && (isPluggedIn || hasNoControls);

  if (isOffered) return <Offer asksForPad={awaitsPad && hasNoControls} />;
  return awaitsPad && <p className="pad-prompt">{say(words('offer.pad'))}</p>;
}
