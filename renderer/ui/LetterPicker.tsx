import './letter-picker.css';
import { type ReactNode, useState } from 'react';
import { clamp, wrap } from '../../apps/kit/maths.ts';
import type { Text } from '../../apps/kit/text.ts';
import type { Hint } from '../../apps/kit/view/cabinet.ts';
import type { Control } from '../../firmware-protocol/action.ts';
import type { Focus } from '../platform/input/input.ts';
import { SOUNDS } from '../platform/sounds.ts';
import { Arrow } from './Arrow.tsx';
import { useKiosk } from './context.ts';
import { uiWords } from './words.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
/** A Connect 4 board has only these two buttons, and its player signs with them. */
const BOARD_BUTTONS: Partial<Record<Control, Control>> = { difficulty: 'up', startstop: 'a' };

export interface Letters extends Required<Pick<Focus, 'key'>> {
  text: string;
  slot: number;
  /** False until a letter has been turned or typed. */
  isTouched: boolean;
  hints: Hint<Text>[];
  press(control: Control): void;
  /** For a click or a touch. With no control it only selects the slot. */
  pressOn(slot: number, control?: Control): void;
}

/** Three letters, or the digits of a number, by joystick or keyboard. `back` is for going back from the first of them. */
export function useLetters(
  done: (text: string) => void,
  back: () => void,
  { alphabet = ALPHABET, initial = 'AAA' }: { alphabet?: string; initial?: string } = {},
): Letters {
  const lastSlot = initial.length - 1;
  const { sound, store } = useKiosk();
  const [text, setText] = useState(initial);
  const [slot, setSlot] = useState(0);
  const [isTouched, setTouched] = useState(false);
  const [hasTyped, setTyped] = useState(false);

  /** Player 2's keys are letters too. They type only for someone who has not been playing with them or the box. */
  function isTyping(): boolean {
    const { usingKeys, usingPointer, usingSecondKeys } = store.getState();
    return hasTyped || ((usingKeys || usingPointer) && !usingSecondKeys);
  }

  function put(at: number, letter: string): void {
    setTouched(true);
    setText(text.slice(0, at) + letter + text.slice(at + 1));
  }

  function pressOn(at: number, control?: Control): void {
    if (control === 'a' && at === lastSlot) return done(text);
    if (control === 'b' && at === 0) return back();
    const turn = { up: 1, down: -1 }[control as string];
    const move = { right: 1, a: 1, left: -1, b: -1 }[control as string];
    if (turn) put(at, alphabet.charAt(wrap(alphabet.indexOf(text.charAt(at)) + turn, alphabet.length)));
    setSlot(clamp(at + (move ?? 0), 0, lastSlot));
    if (turn ?? move ?? !control) sound(SOUNDS.move);
  }

  return {
    text,
    slot,
    isTouched,
    pressOn,
    press: (control) => pressOn(slot, BOARD_BUTTONS[control] ?? control),
    key(key, pressed, boundTo = 1) {
      if (key.length !== 1 || !alphabet.includes(key.toUpperCase()) || (boundTo !== 1 && !isTyping()))
        return false;
      if (!pressed) return true;
      setTyped(true);
      put(slot, key.toUpperCase());
      setSlot(Math.min(slot + 1, lastSlot));
      return true;
    },
    hints: [
      { control: 'upDown', label: uiWords(alphabet === ALPHABET ? 'letter' : 'change') },
      { control: 'a', label: uiWords(slot === lastSlot ? 'done' : 'next') },
      { control: 'b', label: uiWords('back') },
    ],
  };
}

export function LetterPicker({ letters }: { letters: Letters }): ReactNode {
  return (
    <div className="letter-picker">
      {[...letters.text].map((letter, slot) => (
        <div key={slot} className="letter-slot" aria-current={slot === letters.slot}>
          <button onClick={() => letters.pressOn(slot, 'up')}>
            <Arrow direction="up" />
          </button>
          <button className="letter" onClick={() => letters.pressOn(slot)}>
            {letter}
          </button>
          <button onClick={() => letters.pressOn(slot, 'down')}>
            <Arrow direction="down" />
          </button>
        </div>
      ))}
    </div>
  );
}
