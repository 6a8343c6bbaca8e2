import { type ReactNode, useState } from 'react';
import { say } from '../../../apps/kit/say.ts';
import { PLAYER_COLOURS } from '../../../electron/ipc/phone-wire.ts';
import type { PhoneStatus } from '../../../electron/ipc/phones.ts';
import { PLAYERS } from '../../../firmware-protocol/action.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { accentStyle } from '../../ui/Stage.tsx';
import { useTimeout } from '../../ui/use-timeout.ts';
import { QrCode, wifiText } from './QrCode.tsx';
import { StepPicture, STEPS } from './Steps.tsx';
import { words } from './words.ts';

const STEP_MS = 3000;
/** Time to aim a camera. */
const WIFI_MS = 8000;

export function Seats({ phones }: { phones: readonly PhoneStatus[] }): ReactNode {
  const waiting = phones.filter(({ player }) => !player).length;
  return (
    <p className="phone-seats">
      {PLAYERS.map((seat) => {
        const phone = phones.find(({ player }) => player === seat);
        const state = phone ? (phone.isAway ? 'away' : 'taken') : 'free';
        return (
          <b key={seat} data-seat={state} style={accentStyle(PLAYER_COLOURS[seat])}>
            {seat}
          </b>
        );
      })}
      {waiting > 0 && <span className="phone-queue">+{waiting}</span>}
    </p>
  );
}

/** The code to scan, beside the steps in turn. It needs no press, since a box may have no controls but phones. */
export function Invitation(): ReactNode {
  const { go } = useKiosk();
  const phones = useKioskState((state) => state.phones);
  const isStill = useKioskState(({ screen }) => screen === 'dimmed');
  const [count, setCount] = useState(0);
  const hotspot = phones?.hotspot.state === 'on' ? phones.hotspot : undefined;
  const steps = hotspot ? (['wifi', ...STEPS] as const) : STEPS;
  const index = count % steps.length;
  const step = steps[index] ?? 'scan';
  // A dimmed screen draws nothing, unless it has two codes to show.
  useTimeout(() => (hotspot || !isStill) && setCount(count + 1), step === 'wifi' ? WIFI_MS : STEP_MS, count);
  if (!phones) return null;

  const { addresses } = phones;
  return (
    <aside
      className="invitation"
      data-covers
      data-step={addresses ? step : 'offline'}
      onClick={() => go('join')}
    >
      {addresses && <QrCode text={hotspot && step === 'wifi' ? wifiText(hotspot) : addresses.join} />}
      {addresses && <StepPicture step={step} />}
      <p className="step-words">
        {addresses && `${index + 1}. `}
        {say(words(addresses ? `step.${step}` : 'offline'))}
      </p>
      {addresses && <Seats phones={phones.phones} />}
    </aside>
  );
}
