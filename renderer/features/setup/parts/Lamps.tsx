import './parts.css';
import type { ReactNode } from 'react';
import { say } from '../../../../apps/kit/say.ts';
import { type Control, isDirection, type PlayerNumber } from '../../../../firmware-protocol/action.ts';
import { Arrow } from '../../../ui/Arrow.tsx';
import { controlName } from '../names.ts';
import { words } from '../words.ts';

interface LampProps {
  player: PlayerNumber;
  control: Control;
  isHeld?: boolean;
  isTested?: boolean;
  isAsked?: boolean;
}

export function Lamp({ player, control, isHeld = false, isTested = false, isAsked }: LampProps): ReactNode {
  return (
    <li
      className={`lamp lamp-${control}`}
      aria-label={say(words('test.lamp', { player, control: controlName(control) }))}
      aria-current={isHeld}
      data-tested={isTested}
      data-asked={isAsked}
    >
      {isDirection(control) ? <Arrow direction={control} /> : say(controlName(control))}
    </li>
  );
}

/** One player's lamps, laid out as a joystick and its buttons. */
export function Lamps({
  player,
  lamps,
}: {
  player: PlayerNumber;
  lamps: Omit<LampProps, 'player'>[];
}): ReactNode {
  const draw = (directions: boolean): ReactNode =>
    lamps
      .filter(({ control }) => isDirection(control) === directions)
      .map((lamp) => <Lamp key={lamp.control} player={player} {...lamp} />);
  return (
    <div className="lamps">
      <ul className="lamps-stick">
        <li className="lamps-seat">{say(words('playerShort', { player }))}</li>
        {draw(true)}
      </ul>
      <ul className="lamps-buttons">{draw(false)}</ul>
    </div>
  );
}
