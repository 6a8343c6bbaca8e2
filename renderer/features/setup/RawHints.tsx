import '../../ui/hints.css';
import type { ReactNode } from 'react';
import { say } from '../../../apps/kit/say.ts';
import type { Text } from '../../../apps/kit/text.ts';

export interface RawHint {
  keyName: Text;
  label: Text;
  run(): void;
}

/** The hint bar for screens that read raw switches, where the box's mapping cannot be trusted to name them. */
export function RawHints({ hints }: { hints: readonly RawHint[] }): ReactNode {
  return (
    <footer className="hints">
      {hints.map(({ keyName, label, run }, index) => (
        <button key={index} className="hint" style={{ maxWidth: '16rem' }} onClick={run}>
          <span className="hint-key">{say(keyName)}</span>
          <span className="hint-label">{say(label)}</span>
        </button>
      ))}
    </footer>
  );
}
