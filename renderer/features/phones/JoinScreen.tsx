import type { ReactNode } from 'react';
import { say } from '../../../apps/kit/say.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { Screen } from '../../ui/Screen.tsx';
import { useControls } from '../../ui/use-controls.ts';
import { uiWords } from '../../ui/words.ts';
import { Seats } from './Invitation.tsx';
import { QrCode, wifiText } from './QrCode.tsx';
import { StepPicture, STEPS } from './Steps.tsx';
import { words } from './words.ts';

/** The codes, and every step at once. */
export function JoinScreen(): ReactNode {
  const { go, sound } = useKiosk();
  const phones = useKioskState((state) => state.phones);
  useControls({
    press() {
      sound(SOUNDS.back);
      go('menu');
    },
  });
  const hotspot = phones?.hotspot.state === 'on' ? phones.hotspot : undefined;
  const first = hotspot ? 2 : 1;
  return (
    <Screen className="join centred" hints={[{ control: 'b', label: uiWords('back') }]}>
      {phones?.addresses ? (
        <>
          <div className="join-codes">
            {hotspot && (
              <figure>
                <QrCode text={wifiText(hotspot)} />
                <figcaption>1. {say(words('step.wifi'))}</figcaption>
              </figure>
            )}
            <figure>
              <QrCode text={phones.addresses.join} />
              <figcaption>
                {first}. {say(words('step.scan'))}
              </figcaption>
            </figure>
            {!hotspot && (
              <div className="join-about">
                <h1>{say(words('join.title'))}</h1>
                <p>{say(words('join.note'))}</p>
                <Seats phones={phones.phones} />
              </div>
            )}
          </div>
          <ol className="join-steps">
            {STEPS.slice(1).map((step, index) => (
              <li key={step}>
                <StepPicture step={step} />
                {first + 1 + index}. {say(words(`step.${step}`))}
              </li>
            ))}
          </ol>
        </>
      ) : (
        <p className="screen-note">{say(words('offline'))}</p>
      )}
    </Screen>
  );
}
