import './hints.css';
import type { DOMAttributes, ReactNode } from 'react';
import { say } from '../../apps/kit/say.ts';
import type { Text } from '../../apps/kit/text.ts';
import type { Hint } from '../../apps/kit/view/cabinet.ts';
import { kitWords } from '../../apps/kit/words.ts';
import { type Control, type Direction, isControl, isDirection } from '../../firmware-protocol/action.ts';
import { buttonFor, type ControlMode } from '../platform/input/button-fallbacks.ts';
import { SECOND_PLAYERS_KEY_NAMES } from '../platform/input/keyboard.ts';
import { warningsOf } from '../state/warnings.ts';
import { Arrow } from './Arrow.tsx';
import { useKiosk, useKioskState } from './context.ts';
import { keyNameOf } from './key-name.ts';
import { useCrowding } from './use-crowding.ts';
import { uiWords } from './words.ts';

const GROUPS: Partial<Record<Hint['control'], Direction[]>> = {
  stick: ['left', 'up', 'down', 'right'],
  leftRight: ['left', 'right'],
  upDown: ['up', 'down'],
};

/** An arrow's hint may have a picture in place of its label. */
export type ShownHint = Hint<Text> & { picture?: ReactNode };

interface HintProps {
  hint: ShownHint;
  mode: ControlMode;
}

/** In a real-time game a hint is held like the button that it names. Elsewhere it is clicked. */
function usePressing(mode: ControlMode): (control: Control) => DOMAttributes<HTMLElement> {
  const { input } = useKiosk();
  return (control) => {
    if (mode !== 'realtime' || control === 'start') return { onClick: () => input.click(control) };
    const set = (pressed: boolean): void => {
      if (pressed || input.held(1, control))
        input.act({ type: 'button', player: 1, control, pressed }, 'pointer');
    };
    return {
      onPointerDown: () => set(true),
      onPointerUp: () => set(false),
      onPointerLeave: () => set(false),
    };
  };
}

function Label({ label, picture }: ShownHint): ReactNode {
  if (!picture) return <span className="hint-label">{say(label)}</span>;
  return (
    <span className="hint-label" role="img" aria-label={say(label)}>
      {picture}
    </span>
  );
}

/** Whether tipping the box stands in for the joystick that it lacks. */
function useTipping(): boolean {
  return useKioskState(({ box, usingKeys }) => !usingKeys && !box.controls.some(isDirection));
}

/** Each arrow is a target of its own, and the label is part of the last one. */
function Directions({ hint, mode, directions }: HintProps & { directions: Direction[] }): ReactNode {
  const pressing = usePressing(mode);
  const tips = useTipping();
  return (
    <span className="hint hint-arrows">
      {directions.map((direction, index) => (
        <button key={direction} {...pressing(direction)}>
          <span className="hint-key">
            {tips && index === 0 && <span>{say(uiWords('hint.tip'))}</span>}
            <Arrow direction={direction} />
          </span>
          {index === directions.length - 1 && <Label {...hint} />}
        </button>
      ))}
    </span>
  );
}

function HintItem({ hint, mode }: HintProps): ReactNode {
  const { control, label, player } = hint;
  const pressing = usePressing(mode);
  const controls = useKioskState(({ box }) => box.controls);
  const usingKeys = useKioskState((state) => state.usingKeys);
  const usingPointer = useKioskState((state) => state.usingPointer);

  function keyName(): Text | undefined {
    if (player === 2) return usingKeys && !usingPointer ? SECOND_PLAYERS_KEY_NAMES[control] : undefined;
    if (control === 'tilt' && usingPointer) return uiWords('hint.touch');
    if (usingKeys) return keyNameOf(control);
    if (!isControl(control)) return uiWords('hint.tilt');
    const way = buttonFor(control, controls, mode);
    if (!way || isDirection(way.button)) return undefined;
    const button = uiWords(`button.${way.button}`);
    return way.held ? uiWords('hint.hold', { button }) : button;
  }

  const directions = isDirection(control) ? [control] : GROUPS[control];
  if (directions && player !== 2) return <Directions hint={hint} mode={mode} directions={directions} />;
  const name = keyName();
  return (
    name && (
      <button className="hint" {...(isControl(control) && player !== 2 && pressing(control))}>
        <span className="hint-key">{say(name)}</span>
        <span className="hint-label">{say(label)}</span>
      </button>
    )
  );
}

/** Two ways to do one thing stand together, and it is said once. Only a second way that every box shows is joined. */
function isSecondWay(hint: ShownHint | undefined, first: ShownHint | undefined): boolean {
  if (!hint || !first || hint.player === 2 || say(hint.label) !== say(first.label)) return false;
  return hint.control === 'tilt' || isDirection(hint.control);
}

function TwoWays({ hint, second, mode }: HintProps & { second: ShownHint }): ReactNode {
  const usingPointer = useKioskState((state) => state.usingPointer);
  const areOneWay = useTipping() && second.control === 'tilt' && hint.control in GROUPS && !usingPointer;
  return (
    <span className="hint hint-ways">
      {!areOneWay && <HintItem hint={{ ...hint, label: kitWords('or') }} mode={mode} />}
      <HintItem hint={second} mode={mode} />
    </span>
  );
}

/** Names the buttons that this box really has, or the keys. Each hint can be clicked or touched. */
export function Hints({
  hints,
  mode = 'menu',
}: {
  hints: readonly ShownHint[];
  mode?: ControlMode;
}): ReactNode {
  const troubled = useKioskState(
    (state) => state.screen !== 'menu' && (!state.hostConnected || warningsOf(state).length > 0),
  );
  const naming = useKioskState(({ shownLanguage, usingKeys, usingPointer, box }) =>
    [shownLanguage, usingKeys, usingPointer, box.controls].join(),
  );
  const bar = useCrowding(JSON.stringify([naming, troubled, hints.map(({ label }) => label)]));
  return (
    <footer className="hints" ref={bar}>
      {hints.map((hint, index) => {
        const [key, next] = [`${index} ${hint.control}`, hints[index + 1]];
        if (next && isSecondWay(next, hint))
          return <TwoWays key={key} hint={hint} second={next} mode={mode} />;
        return !isSecondWay(hint, hints[index - 1]) && <HintItem key={key} hint={hint} mode={mode} />;
      })}
      {troubled && (
        <span className="warning-mark" title={say(uiWords('warningMark'))}>
          !
        </span>
      )}
    </footer>
  );
}
