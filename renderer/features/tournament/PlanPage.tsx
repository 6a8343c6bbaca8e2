import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { titleOf } from '../../../apps/kit/listing.ts';
import { cycle, wrap } from '../../../apps/kit/maths.ts';
import { ENTRANTS, MOST_TRIES } from '../../../electron/ipc/limits.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { turnLimitRow } from '../../ui/turn-limit-row.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { useListing, useShownGames } from '../../ui/use-catalogue.ts';
import { useChange } from '../../ui/use-change.ts';
import { EntrantsPage } from './EntrantsPage.tsx';
import { type Draft, draftStore, entrantsOf } from './plan.ts';
import { words } from './words.ts';

const USUAL_SECONDS = 60;

const stepWithin = (value: number, step: number, lowest: number, highest: number): number =>
  lowest + wrap(value + step - lowest, highest - lowest + 1);

/** Sets up a new tournament, or brings back an earlier one. */
export function PlanPage({ open }: { open(): void }): ReactNode {
  const { go } = useKiosk();
  const change = useChange();
  const draft = useStore(draftStore);
  const catalogue = useKioskState((state) => state.catalogue);
  const games = useShownGames().map(({ id }) => id);
  const inFocus = useKioskState((state) => state.gameId);
  const game = games.find((id) => id === draft.game) ?? inFocus;
  const chosen = useListing(game);
  const { duel } = chosen;
  const format = duel ? draft.format : 'bestOf';
  const usualSeconds = useKioskState(({ event }) => (event ? event.turnSeconds : USUAL_SECONDS));
  const { tries, turnSeconds = usualSeconds } = draft;
  const earlier = useAnswer({ type: 'history' })?.history?.tournaments ?? [];
  // A second press before the host has answered asks for the same tournament, and not for another.
  const [{ id, seed }] = useState(() => ({
    id: crypto.randomUUID(),
    seed: Math.floor(Math.random() * 2 ** 32),
  }));
  const [{ page, row }, setPlace] = useState<{ page?: 'names' | 'earlier'; row: number }>({ row: 0 });
  const set = (changed: Partial<Draft>): void => draftStore.setState(changed);
  const back = (): void => setPlace({ row });

  async function start(): Promise<void> {
    const plan = { id, seed, game, format, tries, turnSeconds, entrants: entrantsOf(draft) };
    if (await change({ type: 'startTournament', plan })) open();
  }

  if (page === 'names') return <EntrantsPage back={back} />;
  if (page === 'earlier') {
    const rows = earlier.flatMap((each): ListRow[] => {
      const listing = catalogue.find((entry) => entry.id === each.game);
      const run = (): void =>
        void change({ type: 'showTournament', tournament: each.id, shown: true }).then(open);
      const label = words('earlier.row', {
        game: listing ? titleOf(listing) : '',
        amount: each.entrants.length,
      });
      return listing ? [{ label, icon: 'trophy', run, isCostly: true }] : [];
    });
    return <RowScreen key="earlier" title={words('earlier')} rows={rows} back={back} />;
  }

  const rows: ListRow[] = [
    {
      label: words('game'),
      icon: 'gamepad',
      value: titleOf(chosen),
      change: (step) => set({ game: cycle(games, game, step) }),
    },
  ];
  const addPage = (label: ListRow['label'], icon: ListRow['icon'], wanted: 'names' | 'earlier'): void => {
    const at = rows.length;
    rows.push({ label, icon, run: () => setPlace({ page: wanted, row: at }) });
  };
  if (duel) {
    const other = format === 'knockout' ? 'bestOf' : 'knockout';
    rows.push({
      label: words('format'),
      icon: 'swap',
      value: words(`format.${format}`),
      change: () => set({ format: other }),
    });
  }
  if (format === 'bestOf') {
    rows.push(
      {
        label: words('tries'),
        icon: 'restart',
        value: String(draft.tries),
        change: (step) => set({ tries: stepWithin(draft.tries, step, 1, MOST_TRIES) }),
      },
      turnLimitRow(turnSeconds, (seconds) => set({ turnSeconds: seconds })),
    );
  }
  rows.push({
    label: words('entrants'),
    icon: 'players',
    value: String(draft.count),
    change: (step) => set({ count: stepWithin(draft.count, step, ENTRANTS.min, ENTRANTS.max) }),
  });
  addPage(words('names'), 'pencil', 'names');
  rows.push({ label: words('start'), icon: 'play', run: () => void start() });
  if (earlier.length > 0) addPage(words('earlier'), 'calendar', 'earlier');

  const note = format === 'knockout' && !duel?.sharesControls ? words('needsTwo') : undefined;
  return (
    <RowScreen
      key="plan"
      title={words('title')}
      note={note}
      rows={rows}
      firstIndex={row}
      back={() => go('operator')}
    />
  );
}
