import { type ReactNode, useState } from 'react';
import { say } from '../../../apps/kit/say.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import { type Match, roundsOf } from '../../../electron/ipc/bracket.ts';
import { countDependents } from '../../../electron/ipc/tournament-changes.ts';
import type { Tournament } from '../../../electron/ipc/tournament.ts';
import { Confirm, type Question } from '../../ui/Confirm.tsx';
import { useKiosk } from '../../ui/context.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { useChange } from '../../ui/use-change.ts';
import { Who } from '../../ui/Who.tsx';
import { roundName } from './round-name.ts';
import { words } from './words.ts';

interface PageProps {
  tournament: Tournament;
  back(): void;
}

function Played({ tournament, match: { result } }: { tournament: Tournament; match: Match }): ReactNode {
  return (
    <span className="played">
      {result?.players.map((player, side) => (
        <span key={side} data-lost={result.winner !== undefined && result.winner !== player}>
          <Who {...tournament.entrants[player]} />
        </span>
      ))}
      {result?.score !== undefined && formatScore(result.score)}
    </span>
  );
}

function ReplayPage({ tournament, back }: PageProps): ReactNode {
  const { go } = useKiosk();
  const change = useChange();
  const [question, ask] = useState<Question>();
  if (question) return <Confirm question={question} back={() => ask(undefined)} />;

  // The match just played is the likeliest to have gone wrong.
  const rows = roundsOf(tournament)
    .flat()
    .reverse()
    .flatMap((match): ListRow[] => {
      const runId = match.result?.runId;
      if (runId === undefined) return [];
      function run(): void {
        const count = countDependents(tournament, runId ?? '');
        ask({
          title: words('replay.question'),
          note: count > 0 ? words('replay.later', { count }) : words('replay.note'),
          yes: words('replay.yes'),
          run: () =>
            void change({ type: 'replayMatch', tournament: tournament.id, runId: runId ?? '' }).then(() =>
              go('tournament'),
            ),
        });
      }
      return [
        {
          label: roundName(tournament, match.round),
          icon: 'restart',
          content: <Played {...{ tournament, match }} />,
          run,
          isCostly: true,
        },
      ];
    });
  return (
    <RowScreen
      title={words('replay')}
      note={rows.length === 0 ? words('replay.none') : undefined}
      rows={rows}
      back={back}
    />
  );
}

function DropPage({ tournament, back }: PageProps): ReactNode {
  const change = useChange();
  const rows = tournament.entrants.map((entrant, index): ListRow => {
    const isDropped = tournament.dropped.includes(index);
    return {
      label: words('entrant', { number: index + 1 }),
      icon: isDropped ? 'no' : 'player',
      content: (
        <span className="played">
          {isDropped && <span className="row-mark">{say(words('drop.out'))}</span>}
          <span data-lost={isDropped}>
            <Who {...entrant} />
          </span>
        </span>
      ),
      isCostly: true,
      run: () =>
        void change({ type: 'dropEntrant', tournament: tournament.id, entrant: index, dropped: !isDropped }),
    };
  });
  // Whoever is missing is missed when their match comes up.
  const [due] =
    roundsOf(tournament)
      .flat()
      .find(({ state }) => state === 'ready')?.seats ?? [];
  return (
    <RowScreen
      title={words('drop')}
      note={words('drop.note')}
      rows={rows}
      firstIndex={due ?? 0}
      back={back}
    />
  );
}

/** What the operator can do about the tournament that is open. */
export function ManagePage({ tournament }: { tournament: Tournament }): ReactNode {
  const { go, toast } = useKiosk();
  const change = useChange();
  const [{ page, row }, setPlace] = useState<{ page?: 'replay' | 'drop'; row: number }>({ row: 0 });
  const back = (): void => setPlace({ row });
  if (page === 'replay') return <ReplayPage tournament={tournament} back={back} />;
  if (page === 'drop') return <DropPage tournament={tournament} back={back} />;

  function putAway(): void {
    toast(words('putAway.note'));
    void change({ type: 'showTournament', tournament: tournament.id, shown: false });
  }
  const rows: ListRow[] = [
    { label: words('show'), icon: 'play', run: () => go('tournament'), isCostly: true },
    { label: words('replay'), icon: 'restart', run: () => setPlace({ page: 'replay', row: 1 }) },
    { label: words('drop'), icon: 'player', run: () => setPlace({ page: 'drop', row: 2 }) },
    { label: words('putAway'), icon: 'home', run: putAway },
  ];
  return <RowScreen title={words('title')} rows={rows} firstIndex={row} back={() => go('operator')} />;
}
