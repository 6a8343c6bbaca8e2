import './messages.css';
import { type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useKioskState } from './context.ts';
import { warningsOf } from '../state/warnings.ts';
import { useTimeout } from './use-timeout.ts';
import { say } from '../../apps/kit/say.ts';
import { uiWords } from './words.ts';

const TURN_MS = 6000;

/** What is wrong with the box, one thing at a time. */
export function Warnings(): ReactNode {
  const warnings = useKioskState(
    useShallow((state) => (state.hostConnected ? warningsOf(state).map(say) : [say(uiWords('hostAway'))])),
  );
  const [turn, setTurn] = useState(0);
  useTimeout(() => setTurn(turn + 1), TURN_MS, turn);
  if (warnings.length === 0) return null;
  const shown = turn % warnings.length;
  return (
    <div className="warnings" role="status">
      <span className="warning-mark">!</span>
      {warnings.map((warning, index) => (
        <p key={index} hidden={index !== shown}>
          {warning}
        </p>
      ))}
      {warnings.length > 1 && <span>{`${shown + 1}/${warnings.length}`}</span>}
    </div>
  );
}
