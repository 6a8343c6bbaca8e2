import { type ReactNode, useState } from 'react';
import { clamp, wrap } from '../../../apps/kit/maths.ts';
import type { Text } from '../../../apps/kit/text.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import type { RequestOf } from '../../../electron/ipc/requests.ts';
import { Confirm, type Question } from '../../ui/Confirm.tsx';
import { useKioskState } from '../../ui/context.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { words } from './words.ts';

const PAGE_LENGTH = 20;
/** In pages. Twenty presses of the longest reach the end of a full board. */
const JUMPS = [5, 50];

interface BoardPageProps {
  game: string;
  title: Text;
  /** How many changes the host has answered. */
  changes: number;
  remove(request: RequestOf<'deleteScore' | 'resetScores'>): void;
  back(): void;
}

/** One game's whole board, a page at a time. */
export function BoardPage({ game, title, changes, remove, back }: BoardPageProps): ReactNode {
  const [pageIndex, turnTo] = useState(0);
  const [question, ask] = useState<Question>();
  const [lastPicked, setLastPicked] = useState(0);
  const wanted = { type: 'scorePage', game, from: pageIndex * PAGE_LENGTH, count: PAGE_LENGTH } as const;
  const event = useKioskState((state) => state.event?.id);
  const page = useAnswer({ ...wanted, event }, changes)?.page;
  if (question) return <Confirm question={question} back={() => ask(undefined)} />;
  if (!page) return <RowScreen title={title} note={words('scores.waiting')} rows={[]} back={back} />;

  const pages = Math.max(1, Math.ceil(page.total / PAGE_LENGTH));
  if (pageIndex >= pages) turnTo(pages - 1);
  const pager: ListRow = {
    label: words('scores.places'),
    value: words('scores.range', {
      first: formatScore(wanted.from + 1),
      last: formatScore(Math.min(page.total, wanted.from + PAGE_LENGTH)),
    }),
    change: (step) => turnTo(wrap(pageIndex + step, pages)),
  };
  const jumps = JUMPS.filter((jump) => jump < pages).map((jump): ListRow => ({
    label: words('scores.jump'),
    value: formatScore(jump * PAGE_LENGTH),
    change: (step) => turnTo(clamp(pageIndex + step * jump, 0, pages - 1)),
  }));
  const turners = pages > 1 ? [pager, ...jumps] : [];

  const entries = page.entries.map(({ id, initials, score }, index): ListRow => ({
    label: words('scores.entry', { place: page.from + index + 1, initials, score: formatScore(score) }),
    run() {
      setLastPicked(turners.length + index);
      ask({
        title: words('scores.delete.question'),
        note: words('scores.described', { game: title, initials, score: formatScore(score) }),
        yes: words('scores.delete.yes'),
        run: () => remove({ type: 'deleteScore', game, id }),
      });
    },
  }));
  const reset: ListRow = {
    label: words('scores.reset'),
    icon: 'bin',
    run: () =>
      ask({
        title: words('scores.reset.question', { game: title }),
        note: words('scores.reset.note'),
        yes: words('scores.reset.yes'),
        run: () => remove({ type: 'resetScores', game }),
      }),
  };
  const note = words(page.total > 0 ? 'scores.pick' : 'scores.none');
  const rows = [...turners, ...entries, reset];
  return <RowScreen key="board" title={title} note={note} rows={rows} firstIndex={lastPicked} back={back} />;
}
