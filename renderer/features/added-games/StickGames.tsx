// Lists the games on a USB stick, and copies those that the operator picks.
import { type ReactNode, useEffect, useState } from 'react';
import { say } from '../../../apps/kit/say.ts';
import type { Text } from '../../../apps/kit/text.ts';
import type { StickGame } from '../../../electron/ipc/dropped-games.ts';
import type { Answer, RequestOf } from '../../../electron/ipc/requests.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { Confirm, type Question } from '../../ui/Confirm.tsx';
import { useKiosk } from '../../ui/context.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useControls } from '../../ui/use-controls.ts';
import { uiWords } from '../../ui/words.ts';
import { mark } from './mark.tsx';
import { words } from './words.ts';

type Job = RequestOf<'listStickGames' | 'copyStickGame'>;

const nameOf = ({ title, path }: StickGame): string => title ?? path.replace(/^.*\//, '');

/** It takes no press, since the work cannot be called off. */
function Working({ title }: { title: Text }): ReactNode {
  useControls({ press: () => undefined });
  return (
    <Screen className="centred" title={title} hints={[]}>
      <p className="screen-note">{say(words('leaveIn'))}</p>
    </Screen>
  );
}

export function StickGames({ back }: { back(): void }): ReactNode {
  const { request, sound } = useKiosk();
  const [job, setJob] = useState<Job | undefined>({ type: 'listStickGames' });
  const [games, setGames] = useState<StickGame[]>([]);
  const [note, setNote] = useState<Text>();
  const [chosen, setChosen] = useState<string>();
  const [question, ask] = useState<Question>();

  useEffect(() => {
    if (!job) return;
    function finish({ stickGames = [], refusal, stick = 'safe' }: Answer): void {
      setJob(undefined);
      if (job?.type === 'copyStickGame') {
        sound(refusal ? SOUNDS.refuse : SOUNDS.confirm);
        setNote(refusal ?? words('copied', { advice: words(stick) }));
        if (!refusal)
          setGames((all) => all.map((each) => (each.path === job.path ? { ...each, replaces: true } : each)));
      } else {
        setGames(stickGames);
        setNote(refusal ?? words(stickGames.length > 0 ? 'pick' : 'noneOnStick'));
      }
    }
    void request(job).then(finish);
  }, [job, request, sound]);

  function pick(game: StickGame): void {
    const run = (): void => setJob({ type: 'copyStickGame', path: game.path });
    setChosen(game.path);
    if (game.reason) setNote(game.reason);
    else if (!game.replaces) run();
    else
      ask({
        title: words('replace.question'),
        note: words('replace.note', { title: nameOf(game) }),
        yes: words('replace.yes'),
        run,
      });
  }

  if (job) return <Working title={words(job.type === 'copyStickGame' ? 'copying' : 'reading')} />;
  if (question) return <Confirm question={question} back={() => ask(undefined)} />;
  const rows: ListRow[] = [
    ...games.map((game): ListRow => ({
      label: nameOf(game),
      icon: game.reason ? 'no' : game.replaces ? 'yes' : 'plus',
      content: game.reason ? mark('refused') : game.replaces && mark('onBox'),
      isCostly: true,
      run: () => pick(game),
    })),
    { label: words('lookAgain'), icon: 'restart', run: () => setJob({ type: 'listStickGames' }) },
    { label: uiWords('done'), icon: 'back', run: back },
  ];
  const firstIndex = Math.max(
    0,
    games.findIndex(({ path }) => path === chosen),
  );
  return (
    <RowScreen className="centred added-games" title={words('stick')} {...{ note, rows, firstIndex, back }} />
  );
}
