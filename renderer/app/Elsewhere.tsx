import './elsewhere.css';
import { type ReactNode, useLayoutEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { ENGLISH, languageOf } from '../../apps/kit/languages.ts';
import { say, setTranslator } from '../../apps/kit/say.ts';
import { loadLanguage } from '../../apps/kit/view/load-language.ts';
import { uiWords } from '../ui/words.ts';
import { ELSEWHERE } from './follow-link.ts';

function takeBack(): void {
  const address = new URL(location.href);
  address.searchParams.delete(ELSEWHERE);
  location.replace(address);
}

/** All that a page shows once another page has taken the box. */
function Elsewhere(): ReactNode {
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

export async function showElsewhere(root: HTMLElement, tag: string): Promise<void> {
  const translator = await loadLanguage(languageOf(tag)).catch(() => loadLanguage(ENGLISH));
  setTranslator(translator);
  document.documentElement.lang = translator.language.tag;
  createRoot(root).render(<Elsewhere />);
}
