import './operator.css';
import { type ReactNode, useState } from 'react';
import { type Direction, isDirection } from '../../../firmware-protocol/action.ts';
import { useKiosk } from '../../ui/context.ts';
import { useControls } from '../../ui/use-controls.ts';
import { Arrow } from '../../ui/Arrow.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { SOUNDS } from '../../platform/sounds.ts';

const LONGEST_CODE = 12;

interface CodeEntryProps {
  title: string;
  note: string;
  /** Shows dots instead of the moves. */
  secret?: boolean;
  done(code: Direction[]): void;
  back(): void;
}

export function CodeEntry({ title, note, secret, done, back }: CodeEntryProps): ReactNode {
  const { sound } = useKiosk();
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
        { control: 'stick', label: 'Code' },
        { control: 'a', label: 'Done' },
        { control: 'b', label: 'Back' },
      ]}
    >
      <p className="screen-note">{note}</p>
      <div className="panel code">
        {code.map((direction, index) =>
          secret ? <i key={index} /> : <Arrow key={index} direction={direction} />,
        )}
      </div>
    </Screen>
  );
}
