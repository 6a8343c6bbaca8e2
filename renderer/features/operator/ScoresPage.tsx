import { type ReactNode, useState } from 'react';
import { titleOf as shownTitleOf } from '../../../apps/kit/listing.ts';
import type { Text } from '../../../apps/kit/text.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import type { RequestOf } from '../../../electron/ipc/requests.ts';
import type { Removal } from '../../../electron/ipc/scores.ts';
import { Confirm, type Question } from '../../ui/Confirm.tsx';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { BoardPage } from './BoardPage.tsx';
import type { PageProps } from './SettingsPages.tsx';
import { words } from './words.ts';

type Change = RequestOf<'deleteScore' | 'resetScores' | 'undoRemoval'>;

/** While an event runs, these are its boards. */
export function ScoresPage({ back }: PageProps): ReactNode {
  const { request, toast } = useKiosk();
  const catalogue = useKioskState((state) => state.catalogue);
  const scores = useKioskState((state) => state.scores);
  const event = useKioskState((state) => state.event?.id);
  const eventName = useKioskState((state) => state.event?.name);
  const [game, setGame] = useState<string>();
  const [isUndoing, setUndoing] = useState(false);
  const [question, ask] = useState<Question>();
  const [changes, setChanges] = useState(0);
  const removals = useAnswer({ type: 'removals', event }, changes)?.removals ?? [];

  const titleOf = (id: string): Text =>
    shownTitleOf(catalogue.find((entry) => entry.id === id) ?? { title: id });

  /** Success is shown only once the host has stored the change. */
  async function change(wanted: Change, success: Text): Promise<void> {
    const { durable, refusal } = await request({ ...wanted, event });
    toast(refusal ?? (durable ? success : words('scores.notStored')));
    setChanges((count) => count + 1);
  }
  const remove = (wanted: Change): void => void change(wanted, words('scores.removed'));

  function describe({ game: id, count, entry }: Removal): Text {
    const amounts = { count, amount: formatScore(count) };
    if (id === undefined) return words('undo.all', amounts);
    if (!entry) return words('undo.board', { game: titleOf(id), ...amounts });
    return words('scores.described', {
      game: titleOf(id),
      initials: entry.initials,
      score: formatScore(entry.score),
    });
  }

  if (question) return <Confirm question={question} back={() => ask(undefined)} />;
  if (game !== undefined) {
    return (
      <BoardPage
        game={game}
        title={titleOf(game)}
        changes={changes}
        remove={remove}
        back={() => setGame(undefined)}
      />
    );
  }
  if (isUndoing) {
    const rows = removals.map((removal): ListRow => ({
      label: describe(removal),
      icon: 'undo',
      run: () =>
        ask({
          title: words('undo.question'),
          note: describe(removal),
          yes: words('undo.yes'),
          run() {
            setUndoing(false);
            void change({ type: 'undoRemoval', id: removal.id }, words('scores.restored'));
          },
        }),
    }));
    return (
      <RowScreen
        key="undo"
        title={words('undo')}
        note={words('undo.pick')}
        rows={rows}
        back={() => setUndoing(false)}
      />
    );
  }

  // A game that has gone leaves its scores, and they can still be tidied here.
  const withScores = Object.keys(scores).filter((id) => scores[id]?.length);
  const games = [...new Set([...catalogue.map(({ id }) => id), ...withScores])];
  const rows = games.map((id): ListRow => ({ label: titleOf(id), icon: 'trophy', run: () => setGame(id) }));
  rows.push({
    label: words('scores.resetAll'),
    icon: 'bin',
    run: () =>
      ask({
        title: words('scores.resetAll.question'),
        note: words('scores.reset.note'),
        yes: words('scores.reset.yes'),
        run: () => remove({ type: 'resetScores' }),
      }),
  });
  if (removals.length > 0) rows.push({ label: words('undo'), icon: 'undo', run: () => setUndoing(true) });
  return <RowScreen key="games" title={words('scores')} note={eventName} rows={rows} back={back} />;
}
