import './parts.css';
import type { ReactNode } from 'react';
import { say } from '../../../../apps/kit/say.ts';
import type { Text } from '../../../../apps/kit/text.ts';

interface PromptProps {
  picture: ReactNode;
  order: Text;
  detail?: Text;
  /** Whether the answer is being given at this moment. */
  isLit?: boolean;
  children?: ReactNode;
}

/** Asks for one thing to be done, with a picture of it. */
export function Prompt({ picture, order, detail, isLit, children }: PromptProps): ReactNode {
  return (
    <section className="panel prompt" data-lit={isLit}>
      {picture}
      <div>
        <h1>{say(order)}</h1>
        {detail && <p>{say(detail)}</p>}
      </div>
      {children}
    </section>
  );
}
