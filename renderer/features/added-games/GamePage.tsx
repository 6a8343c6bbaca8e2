// What the operator can do with one game, whether it plays or was refused.
import { type ReactNode, useState } from 'react';
import type { Text } from '../../../apps/kit/text.ts';
import { kitWords } from '../../../apps/kit/words.ts';
import type { DroppedGame, RefusedGame } from '../../../electron/ipc/dropped-games.ts';
import type { Request } from '../../../electron/ipc/requests.ts';
import { POINTER_PREFERENCE, startsWithPointer } from '../../play/dropped/pointer-choice.ts';
import { Confirm, type Question } from '../../ui/Confirm.tsx';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { useSwitchShown } from '../../ui/use-switch-shown.ts';
import { uiWords } from '../../ui/words.ts';
import { words } from './words.ts';

interface PageProps<Game> {
  game: Game;
  back(): void;
}

interface ActionsProps extends PageProps<DroppedGame | RefusedGame> {
  title: string;
  note?: Text;
  rows: ListRow[];
}

/** The page, with the rows that delete something after `rows`. Each of those asks first. */
function WithRemovals({ game, title, note, rows, back }: ActionsProps): ReactNode {
  const { request, toast } = useKiosk();
  const [question, ask] = useState<Question>();

  function removal(kind: 'clear' | 'remove', wanted: Request): ListRow {
    function run(): void {
      if (kind === 'remove') back();
      void request(wanted).then(({ durable, refusal }) =>
        toast(refusal ?? words(durable ? `${kind}.done` : 'notDone')),
      );
    }
    const asked = {
      title: words(`${kind}.question`),
      note: words(`${kind}.note`, { title }),
      yes: words('yes'),
      run,
    };
    return { label: words(kind), icon: kind === 'clear' ? 'restart' : 'bin', run: () => ask(asked) };
  }

  if (question) return <Confirm question={question} back={() => ask(undefined)} />;
  const all = [...rows];
  if ('id' in game) all.push(removal('clear', { type: 'storeGameStorage', game: game.id, items: [] }));
  if (game.origin === 'data') all.push(removal('remove', { type: 'removeGame', name: game.name }));
  // The kiosk may not write on the boot partition.
  if (game.origin === 'boot')
    all.push({ label: words('remove'), icon: 'lock', run: () => toast(words('onBoot')) });
  return <RowScreen className="centred added-games" title={title} note={note} rows={all} back={back} />;
}

export function GamePage({ game, back }: PageProps<DroppedGame>): ReactNode {
  const { changePreference } = useKiosk();
  const switchShown = useSwitchShown();
  const settings = useKioskState((state) => state.settings);
  const { id, title, warning, missingScript } = game;
  const isShown = !settings.hiddenGames.includes(id);
  const hasPointer = startsWithPointer(game, settings);

  const rows: ListRow[] = [
    {
      label: words('shown'),
      icon: 'eye',
      value: kitWords(isShown ? 'on' : 'off'),
      change: () => switchShown(id),
    },
    {
      label: words('pointer'),
      icon: 'pointer',
      value: kitWords(hasPointer ? 'on' : 'off'),
      change: () => void changePreference(id, POINTER_PREFERENCE, String(!hasPointer)),
    },
  ];
  const note = warning ?? (missingScript && words('missingScript', { file: missingScript }));
  return <WithRemovals {...{ game, title, note, rows, back }} />;
}

export function RefusedPage({ game, back }: PageProps<RefusedGame>): ReactNode {
  const rows: ListRow[] = [{ label: uiWords('back'), icon: 'back', run: back }];
  return <WithRemovals game={game} title={game.name} note={game.reason} rows={rows} back={back} />;
}
