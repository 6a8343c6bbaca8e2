import { type ReactNode, useSyncExternalStore } from 'react';
import {
  type Control,
  CONTROLS,
  DIRECTIONS,
  isDirection,
  type Player,
} from '../../../../firmware-protocol/action.ts';
import { useKiosk } from '../../../ui/context.ts';
import { Arrow } from '../../../ui/Arrow.tsx';
import { CONTROL_NAMES } from '../signal.ts';
import { Level } from '../tilt/Level.tsx';

function Lamp({ player, control }: { player: Player; control: Control }): ReactNode {
  const { input } = useKiosk();
  const isHeld = useSyncExternalStore(input.onAction, () => input.held(player, control));
  return (
    <li className={`lamp lamp-${control}`} aria-label={`Player ${player} ${control}`} aria-current={isHeld}>
      {isDirection(control) ? <Arrow direction={control} /> : CONTROL_NAMES[control]}
    </li>
  );
}

function PlayerControls({ player }: { player: Player }): ReactNode {
  const lamps = (controls: readonly Control[]): ReactNode =>
    controls.map((control) => <Lamp key={control} player={player} control={control} />);
  return (
    <section className="panel test-player">
      <ul className="test-stick">
        <li className="test-seat">P{player}</li>
        {lamps(DIRECTIONS)}
      </ul>
      <ul className="test-buttons">{lamps(CONTROLS.filter((control) => !isDirection(control)))}</ul>
      <Level player={player} />
    </section>
  );
}

/** `last` names the latest switch, mapped or not. */
export function Controls({ last }: { last?: string }): ReactNode {
  return (
    <>
      <PlayerControls player={1} />
      <PlayerControls player={2} />
      <p className="test-note">{last ? `Last: ${last}` : 'Press anything, or tip the box'}</p>
    </>
  );
}
