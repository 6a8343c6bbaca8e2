import type { ReactNode } from 'react';
import { Hints, type ShownHint } from './Hints.tsx';
import type { Text } from '../../apps/kit/text.ts';
import { say } from '../../apps/kit/say.ts';

interface ScreenProps {
  title?: Text;
  className?: string;
  hints: readonly ShownHint[];
  children: ReactNode;
}

/** A screen's frame: its body, over the bar that says which control does what. */
export function Screen({ title, className = '', hints, children }: ScreenProps): ReactNode {
  return (
    <div className="screen">
      <main className={`screen-body ${className}`}>
        {title && <h1 className="sticker screen-title">{say(title)}</h1>}
        {children}
      </main>
      <Hints hints={hints} />
    </div>
  );
}
