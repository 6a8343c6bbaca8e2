import type { ReactNode } from 'react';
import { say } from '../../../apps/kit/say.ts';
import type { Text } from '../../../apps/kit/text.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import type { Answer } from '../../../electron/ipc/requests.ts';
import { nameOf } from '../../../electron/ipc/pictures.ts';
import { fairWords } from '../../ui/fair-words.ts';
import { Who } from '../../ui/Who.tsx';
import { uiWords } from '../../ui/words.ts';

interface BoardListProps {
  name: 'today' | 'all';
  caption: Text;
  page: Answer['page'];
  markedId: string | undefined;
}

/** One page of a board. */
export function BoardList({ name, caption, page, markedId }: BoardListProps): ReactNode {
  const { from = 0, entries = [], total = 0 } = page ?? {};
  return (
    <section className="panel board-list" data-board={name} data-more={from + entries.length < total}>
      <h2 className="caption">
        <span>{say(caption)}</span>
        {total > 0 && formatScore(total)}
      </h2>
      <ol>
        {entries.map((entry, index) => (
          <li key={entry.id} data-place={from + index + 1} aria-current={entry.id === markedId}>
            <span className="place">{formatScore(from + index + 1)}</span>
            <Who {...entry} />
            {entry.number && !entry.picture && nameOf(entry) === entry.initials && (
              <span className="number">{say(fairWords('number', { number: String(entry.number) }))}</span>
            )}
            <span className="points">{formatScore(entry.score)}</span>
          </li>
        ))}
      </ol>
      {page?.total === 0 && <p className="screen-note">{say(uiWords('beFirst'))}</p>}
    </section>
  );
}
