import './rows.css';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { wrap } from '../../apps/kit/maths.ts';
import type { Hint } from '../../apps/kit/view/cabinet.ts';
import type { Row } from '../../apps/kit/view/module.ts';
import type { Control } from '../../firmware-protocol/action.ts';
import { useKiosk } from './context.ts';
import { SOUNDS } from '../platform/sounds.ts';
import { Arrow } from './Arrow.tsx';
import type { Text } from '../../apps/kit/text.ts';
import { say } from '../../apps/kit/say.ts';
import { uiWords } from './words.ts';
import { Icon } from '../../apps/kit/view/icon.tsx';

export type ListRow = Row<Text> & {
  /** Takes the icon's place. */
  picture?: ReactNode;
  /** Draws the row's value in its own way. */
  content?: ReactNode;
  /** The row may cost something, so the second half of a double press or tap on the screen before misses it. */
  isCostly?: boolean;
};

export interface RowList {
  rows: readonly ListRow[];
  index: number;
  /** Does what the control means for the list, if anything. */
  press(control: Control): void;
  /** For a click or a touch. */
  pressOn(index: number, control: Control): void;
  hints: Hint<Text>[];
}

/** The state of a list that the joystick runs. Pass the screen's presses to `press`, and draw it with `Rows`. */
export function useRows(rows: readonly ListRow[], firstIndex = 0): RowList {
  const { input, sound } = useKiosk();
  const [wantedIndex, setIndex] = useState(firstIndex);
  const index = Math.min(wantedIndex, rows.length - 1);

  function pressOn(at: number, control: Control): void {
    const row = rows[at];
    if (!row) return;
    if (control === 'a' && (row.isCostly ?? row.endsRanking) && input.isDoublePress()) return;
    setIndex(at);
    if (control === 'up' || control === 'down') {
      setIndex(wrap(at + (control === 'down' ? 1 : -1), rows.length));
      sound(SOUNDS.move);
    } else if ('run' in row) {
      if (control !== 'a') return;
      sound(SOUNDS.confirm);
      row.run();
    } else if (control === 'left' || control === 'right' || control === 'a') {
      row.change(control === 'left' ? -1 : 1);
      sound(SOUNDS.move);
    }
  }

  const focused = rows[index];
  const hints: Hint<Text>[] = [
    focused && 'change' in focused
      ? { control: 'leftRight', label: uiWords('change') }
      : { control: 'a', label: uiWords('ok') },
  ];
  if (rows.length > 1) hints.unshift({ control: 'upDown', label: uiWords('choose') });
  return { rows, index, hints, pressOn, press: (control) => pressOn(index, control) };
}

function Value({ value, step }: { value: string; step(control: Control): void }): ReactNode {
  const arrow = (direction: 'left' | 'right'): ReactNode => (
    <button
      onClick={(event) => {
        event.stopPropagation();
        step(direction);
      }}
    >
      <Arrow direction={direction} />
    </button>
  );
  return (
    <span className="row-value">
      {arrow('left')}
      <span>{value}</span>
      {arrow('right')}
    </span>
  );
}

export function Rows({ list }: { list: RowList }): ReactNode {
  const scroller = useRef<HTMLUListElement>(null);
  const tappedIndex = useRef<number>(undefined);
  useLayoutEffect(() => {
    const frame = scroller.current;
    const row = frame?.children[list.index];
    if (!frame || !(row instanceof HTMLElement)) return;
    // A row that was tapped stays under the finger.
    let isInPlace = tappedIndex.current === list.index;
    tappedIndex.current = undefined;
    const markMore = (): void => {
      const hiddenBelow = frame.scrollHeight - frame.clientHeight - frame.scrollTop;
      frame.toggleAttribute('data-more', hiddenBelow > row.offsetHeight / 3);
    };
    // Its first call comes before the next paint, and forces no layout while a screen is half built.
    const observer = new ResizeObserver(() => {
      if (!isInPlace) frame.scrollTop = row.offsetTop + (row.offsetHeight - frame.clientHeight) / 2;
      isInPlace = true;
      markMore();
    });
    observer.observe(frame);
    frame.addEventListener('scroll', markMore);
    return () => {
      observer.disconnect();
      frame.removeEventListener('scroll', markMore);
    };
  }, [list.index, list.rows.length]);

  return (
    <ul className="rows" role="menu" ref={scroller}>
      {list.rows.map((row, index) => (
        <li
          key={index}
          role="menuitem"
          data-icon={row.icon}
          className={'run' in row ? 'row row-action' : 'row'}
          aria-current={index === list.index}
          onClickCapture={() => (tappedIndex.current = index)}
          onClick={() => list.pressOn(index, 'a')}
        >
          {row.picture ?? <Icon name={row.icon ?? ('run' in row ? 'star' : 'sliders')} />}
          <span className="row-label">{say(row.label)}</span>
          {row.endsRanking && <span className="row-mark">{say(uiWords('endsRanking'))}</span>}
          {row.content ??
            ('value' in row && (
              <Value value={say(row.value)} step={(control) => list.pressOn(index, control)} />
            ))}
        </li>
      ))}
    </ul>
  );
}
