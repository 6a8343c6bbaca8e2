import './elsewhere.css';
import { type ReactNode, useLayoutEffect } from 'react';
import { say } from '../../apps/kit/say.ts';
import { uiWords } from '../ui/words.ts';
import { ELSEWHERE } from './follow-link.ts';

function takeBack(): void {
  const address = new URL(location.href);
  address.searchParams.delete(ELSEWHERE);
  location.replace(address);
}

/** All that a page shows once another page has taken the box. */
export function Elsewhere(): ReactNode {
  useLayoutEffect(() => {
    document.body.dataset.screen = ELSEWHERE;
    document.body.classList.add('has-cursor');
  }, []);
  return (
    <main className="elsewhere">
      <p role="alert">{say(uiWords('elsewhere'))}</p>
      <button className="sticker" autoFocus onClick={takeBack}>
        {say(uiWords('playHere'))}
      </button>
    </main>
  );
}
