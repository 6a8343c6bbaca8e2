import './languages.css';
import type { ReactNode } from 'react';
import type { Language } from '../../apps/kit/languages.ts';
import { Icon } from '../../apps/kit/view/icon.tsx';
import { Picture } from '../../apps/kit/view/picture.tsx';
import { FLAGS } from './flags.ts';
import type { ListRow } from './Rows.tsx';

function Flag({ tag }: { tag: string }): ReactNode {
  const drawing = FLAGS[tag];
  return drawing ? <Picture className="flag" drawing={drawing} /> : <Icon name="globe" />;
}

/** Stands for "language" in every language. */
export function Bunting(): ReactNode {
  return (
    <span className="bunting">
      {Object.keys(FLAGS).map((tag) => (
        <Flag key={tag} tag={tag} />
      ))}
    </span>
  );
}

/** A language in its own words, the same whichever language is on screen. */
export function languageRow({ tag, name, greeting }: Language, isChosen: boolean, run: () => void): ListRow {
  return {
    label: name,
    picture: <Flag tag={tag} />,
    content: (
      <span className="language-greeting" lang={tag} data-chosen={isChosen}>
        {greeting}
        <Icon name="yes" />
      </span>
    ),
    run,
  };
}
