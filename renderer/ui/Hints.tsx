import './hints.css';
import type { ReactNode } from 'react';
import type { Hint } from '../../apps/kit/view/cabinet.ts';
import { type Direction, isControl, isDirection } from '../../firmware-protocol/action.ts';
import { useKiosk, useKioskState } from './context.ts';
import { KEY_NAMES, SECOND_PLAYERS_KEY_NAMES } from '../platform/input/keyboard.ts';
import { buttonFor, type ControlMode } from '../platform/input/button-fallbacks.ts';
import { warningsOf } from '../state/warnings.ts';
import { Arrow } from './Arrow.tsx';
import type { Text } from '../../apps/kit/text.ts';
import { say } from '../../apps/kit/say.ts';

const GROUPS: Partial<Record<Hint['control'], Direction[]>> = {
  stick: ['left', 'up', 'down', 'right'],
  leftRight: ['left', 'right'],
  upDown: ['up', 'down'],
};

const BUTTON_NAMES: Partial<Record<Hint['control'], string>> = { difficulty: 'level', startstop: 'go' };

function HintItem({
  hint: { control, label, player },
  mode,
}: {
  hint: Hint<Text>;
  mode: ControlMode;
}): ReactNode {
  const { input } = useKiosk();
  const controls = useKioskState(({ box }) => box.controls);
  const usingKeys = useKioskState((state) => state.usingKeys);

  if (player === 2) {
    return (
      usingKeys && (
        <span className="hint">
          <span className="hint-key">{SECOND_PLAYERS_KEY_NAMES[control]}</span>
          {say(label)}
        </span>
      )
    );
  }

  const directions = isDirection(control) ? [control] : GROUPS[control];
  if (directions) {
    return (
      <span className="hint">
        <span className="hint-key">
          {!usingKeys && !controls.some(isDirection) && <span>tip</span>}
          {directions.map((direction) => (
            <button key={direction} onClick={() => input.click(direction)}>
              <Arrow direction={direction} />
            </button>
          ))}
        </span>
        {say(label)}
      </span>
    );
  }

  let name = usingKeys ? KEY_NAMES[control] : 'tilt';
  if (!usingKeys && isControl(control)) {
    const way = buttonFor(control, controls, mode);
    name = way && `${way.held ? 'hold ' : ''}${BUTTON_NAMES[way.button] ?? way.button}`;
  }
  return (
    name && (
      <button className="hint" onClick={() => isControl(control) && input.click(control)}>
        <span className="hint-key">{name}</span>
        {say(label)}
      </button>
    )
  );
}

/** Names the buttons that this box really has, or the keys. Each hint can be clicked or touched. */
export function Hints({
  hints,
  mode = 'menu',
}: {
  hints: readonly Hint<Text>[];
  mode?: ControlMode;
}): ReactNode {
  const troubled = useKioskState(
    (state) => state.screen !== 'menu' && (!state.hostConnected || warningsOf(state).length > 0),
  );
  return (
    <footer className="hints">
      {hints.map((hint) => (
        <HintItem key={`${hint.control} ${say(hint.label)}`} hint={hint} mode={mode} />
      ))}
      {troubled && (
        <span className="warning-mark" title="The menu shows a warning">
          !
        </span>
      )}
    </footer>
  );
}
