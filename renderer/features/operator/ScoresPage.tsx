import { type ReactNode, useState } from 'react';
import { GAMES } from '../../../apps/index.ts';
import type { Listing } from '../../../apps/kit/listing.ts';
import type { PageMessage } from '../../../electron/ipc/messages.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { writeSave } from '../../play/saves.ts';
import { Confirm, type Question } from '../../ui/Confirm.tsx';
import type { PageProps } from './SettingsPages.tsx';

const BACKUP_NOTE = 'A backup is kept in the data folder';

export function ScoresPage({ back }: PageProps): ReactNode {
  const kiosk = useKiosk();
  const scores = useKioskState((state) => state.scores);
  const [game, setGame] = useState<Listing>();
  const [question, ask] = useState<Question>();
  if (question) return <Confirm question={question} back={() => ask(undefined)} />;

  /** A saved run goes with its entry, or continuing it would bring the score back. */
  function remove(message: PageMessage & { type: 'deleteScore' | 'resetScores' }): void {
    for (const [gameId, { runId }] of Object.entries(kiosk.store.getState().saves)) {
      const isListed = scores[gameId]?.some(({ id }) => id === runId);
      const goes =
        message.type === 'deleteScore' ? message.id === runId : (message.game ?? gameId) === gameId;
      if (isListed && goes) writeSave(kiosk, gameId, null);
    }
    kiosk.link.send(message);
  }

  const askToReset = (title: string, gameId?: string): void =>
    ask({
      title,
      note: BACKUP_NOTE,
      yes: 'Yes, reset',
      run: () => remove({ type: 'resetScores', game: gameId }),
    });

  if (!game) {
    const rows = [
      ...GAMES.map((listing) => ({ label: listing.title, run: () => setGame(listing) })),
      { label: 'Reset all boards', run: () => askToReset('Reset all boards?') },
    ];
    return <RowScreen key="games" title="Scores" rows={rows} back={back} />;
  }

  const entryRows = (scores[game.id] ?? []).map(({ id, initials, score }, index) => ({
    label: `${index + 1}. ${initials} ${formatScore(score)}`,
    run: () =>
      ask({
        title: 'Delete this score?',
        note: `${game.title}: ${initials} ${formatScore(score)}`,
        yes: 'Yes, delete',
        run: () => remove({ type: 'deleteScore', game: game.id, id }),
      }),
  }));
  const rows = [
    ...entryRows,
    { label: 'Reset this board', run: () => askToReset(`Reset ${game.title}?`, game.id) },
  ];
  const note = entryRows.length > 0 ? 'Pick a score to delete it' : 'No scores yet';
  return (
    <RowScreen key={game.id} title={game.title} note={note} rows={rows} back={() => setGame(undefined)} />
  );
}
