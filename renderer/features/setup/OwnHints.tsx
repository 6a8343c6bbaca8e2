import '../../ui/hints.css';
import type { ReactNode } from 'react';

export interface OwnHint {
  keyName: string;
  label: string;
  run(): void;
}

/** The hint bar for screens that read raw switches, where the box's mapping cannot be trusted to name them. */
export function OwnHints({ hints }: { hints: readonly OwnHint[] }): ReactNode {
  return (
    <footer className="hints">
      {hints.map(({ keyName, label, run }) => (
        <button key={label} className="hint" onClick={run}>
          <span className="hint-key">{keyName}</span>
          {label}
        </button>
      ))}
    </footer>
  );
}
