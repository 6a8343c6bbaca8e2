import './keys.css';
import { type ReactNode, useState } from 'react';
import { wrap } from '../../apps/kit/maths.ts';
import type { Control } from '../../firmware-protocol/action.ts';
import { SOUNDS } from '../platform/sounds.ts';
import { useKiosk } from './context.ts';

export interface Key {
  content: ReactNode;
  run(): void;
}

export interface KeyGrid {
  lines: readonly (readonly Key[])[];
  focused: Key | undefined;
  press(control: Control): void;
  /** For a click or a touch. */
  pressOn(key: Key): void;
}

/** The state of a grid of keys that the joystick runs. Its lines may differ in length. */
export function useKeys(lines: readonly (readonly Key[])[]): KeyGrid {
  const { sound } = useKiosk();
  const [index, setIndex] = useState(0);
  const all = lines.flat();
  const focused = all[index];

  function pressOn(key: Key): void {
    setIndex(all.indexOf(key));
    sound(SOUNDS.confirm);
    key.run();
  }

  /** The key that lies under the middle of this one, on the next line up or down. */
  function across(key: Key, step: number): number {
    const at = lines.findIndex((line) => line.includes(key));
    const [from = [], to = []] = [lines[at], lines[wrap(at + step, lines.length)]];
    return all.indexOf(to[Math.floor(((from.indexOf(key) + 0.49) / from.length) * to.length)] ?? key);
  }

  function press(control: Control): void {
    if (!focused) return;
    if (control === 'a') return pressOn(focused);
    if (control === 'left' || control === 'right')
      setIndex(wrap(index + (control === 'left' ? -1 : 1), all.length));
    else if (control === 'up' || control === 'down') setIndex(across(focused, control === 'up' ? -1 : 1));
    else return;
    sound(SOUNDS.move);
  }

  return { lines, focused, press, pressOn };
}

export function Keys({ grid, className }: { grid: KeyGrid; className: string }): ReactNode {
  return (
    <div className={`keys ${className}`}>
      {grid.lines.map((line, row) => (
        <div key={row}>
          {line.map((key, column) => (
            <button key={column} aria-current={key === grid.focused} onClick={() => grid.pressOn(key)}>
              {key.content}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
