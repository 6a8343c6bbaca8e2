import './operator.css';
import { type ReactNode, useState } from 'react';
import { type Direction, DIRECTIONS, isDirection } from '../../../firmware-protocol/action.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { useControls } from '../../ui/use-controls.ts';
import { Arrow } from '../../ui/Arrow.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { SOUNDS } from '../../platform/sounds.ts';
import { say } from '../../../apps/kit/say.ts';
import type { Text } from '../../../apps/kit/text.ts';
import { uiWords } from '../../ui/words.ts';
import { words } from './words.ts';

export const LONGEST_CODE = 12;

interface CodeEntryProps {
  title: Text;
  note: Text;
  /** Shows dots instead of the moves. */
  secret?: boolean;
  done(code: Direction[]): void;
  back(): void;
}

export function CodeEntry({ title, note, secret, done, back }: CodeEntryProps): ReactNode {
  const { input, sound } = useKiosk();
  const usingPointer = useKioskState((state) => state.usingPointer);
  const [code, setCode] = useState<Direction[]>([]);
  useControls({
    repeats: false,
    press(control) {
      if (control === 'b') back();
      else if (control === 'a') {
        setCode([]);
        done(code);
      } else if (isDirection(control) && code.length < LONGEST_CODE) {
        sound(SOUNDS.move);
        setCode([...code, control]);
      }
    },
  });
  return (
    <Screen
      className="centred"
      title={title}
      hints={[
        { control: 'stick', label: words('code') },
        { control: 'a', label: uiWords('done') },
        { control: 'b', label: uiWords('back') },
      ]}
    >
      <p className="screen-note">{say(note)}</p>
      <div className="panel code">
        {code.map((direction, index) =>
          secret ? <i key={index} /> : <Arrow key={index} direction={direction} />,
        )}
      </div>
      {usingPointer && (
        <div className="code-pad">
          {DIRECTIONS.map((direction) => (
            <button key={direction} className="panel" onClick={() => input.click(direction)}>
              <Arrow direction={direction} />
            </button>
          ))}
        </div>
      )}
    </Screen>
  );
}
