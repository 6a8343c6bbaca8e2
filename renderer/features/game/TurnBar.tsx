import './turn-bar.css';
import { type CSSProperties, type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { Icon } from '../../../apps/kit/view/icon.tsx';
import { prizeFor, thresholdsOf } from '../../../electron/ipc/prizes.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import type { Session } from '../../state/session.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { PrizeMedal } from '../../ui/Who.tsx';

/** From here on the countdown is red, and ticks. */
const LAST_SECONDS = 5;

const asClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** The countdown of a run that has a time limit, and the prize won so far. It is drawn once a second. */
export function TurnBar({ session }: { session: Session }): ReactNode {
  const { loop, sound } = useKiosk();
  const { gameId, timeLimit } = session.request;
  const seconds = useSyncExternalStore(loop.onTick, session.secondsLeft) ?? 0;
  const thresholds = useKioskState(({ event }) => thresholdsOf(event?.prizes, gameId));
  const eventSeconds = useKioskState(({ event }) => event?.turnSeconds);
  const [first] = useState(seconds);
  const isEnding = seconds <= LAST_SECONDS;
  useEffect(() => {
    if (isEnding && seconds > 0 && seconds !== first) sound(SOUNDS.move);
  }, [isEnding, seconds, first, sound]);

  // A second try has a limit of its own, which is only what was left of the turn.
  const whole = Math.max(timeLimit ?? 1, session.request.turn?.match ? 0 : (eventSeconds ?? 0));
  const prize = prizeFor(thresholds, session.counted());
  return (
    <div className="turn-bar" data-ending={isEnding} style={{ '--left': seconds / whole } as CSSProperties}>
      <span key={isEnding ? seconds : 'calm'} role="timer" className="countdown">
        {prize ? <PrizeMedal prize={prize} /> : <Icon name="clock" />}
        {asClock(seconds)}
      </span>
    </div>
  );
}
