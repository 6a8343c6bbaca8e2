import { type ReactNode, useLayoutEffect, useState } from 'react';
import { say } from '../../../../apps/kit/say.ts';
import { CONTROLS, type PlayerControl, type PlayerNumber } from '../../../../firmware-protocol/action.ts';
import { tippedDirection } from '../../../platform/input/tipping.ts';
import { useKiosk } from '../../../ui/context.ts';
import { signalName } from '../names.ts';
import { Lamps } from '../parts/Lamps.tsx';
import { PlayerLevel } from '../parts/SpiritLevel.tsx';
import type { Signal } from '../signal.ts';
import { words } from '../words.ts';

export interface ControlsTested {
  /** Every control that has been pressed, and whether it still is. */
  held: ReadonlyMap<string, boolean>;
  /** There is room for two players, so the second place shows whoever did something last. */
  otherPlayer: PlayerNumber;
}

const idOf = ({ player, control }: PlayerControl): string => `${player} ${control}`;

export function useControlsTested(): ControlsTested {
  const { input } = useKiosk();
  const [held, setHeld] = useState(new Map<string, boolean>());
  const [otherPlayer, setOtherPlayer] = useState<PlayerNumber>(2);
  useLayoutEffect(() => {
    const tipped = new Set<PlayerNumber>();
    return input.onAction((action) => {
      if (action.type === 'button') {
        const isHeld = input.held(action.player, action.control);
        setHeld((before) =>
          isHeld || before.has(idOf(action)) ? new Map(before).set(idOf(action), isHeld) : before,
        );
        if (action.pressed && action.player > 1) setOtherPlayer(action.player);
      } else if (action.type === 'tilt' && action.player > 1) {
        // Only a new tip counts, or a sensor that lies on its side would keep the place.
        if (!tippedDirection(action, undefined)) tipped.delete(action.player);
        else if (!tipped.has(action.player) && tipped.add(action.player)) setOtherPlayer(action.player);
      }
    });
  }, [input]);
  return { held, otherPlayer };
}

/** `last` is the latest switch, mapped or not. */
export function Controls({ held, otherPlayer, last }: ControlsTested & { last?: Signal }): ReactNode {
  return (
    <>
      {([1, otherPlayer] as const).map((player) => (
        <section key={player} className="panel test-player">
          <Lamps
            player={player}
            lamps={CONTROLS.map((control) => {
              const id = idOf({ player, control });
              return { control, isHeld: held.get(id), isTested: held.has(id) };
            })}
          />
          <PlayerLevel player={player} />
        </section>
      ))}
      <p className="test-note">
        {say(last ? words('test.last', { signal: signalName(last) }) : words('test.prompt'))}
      </p>
    </>
  );
}
