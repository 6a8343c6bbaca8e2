import { type ReactNode, useEffect, useState } from 'react';
import { formatScore } from '../../../apps/kit/view/format.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { useControls } from '../../ui/use-controls.ts';
import { Rows, useRows } from '../../ui/Rows.tsx';
import { Screen } from '../../ui/Screen.tsx';
import type { Session } from '../../play/session.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { useMashGuard } from '../../ui/use-mash-guard.ts';
import { say } from '../../../apps/kit/say.ts';

const PLACE_NAMES = ['', 'First place!', 'Second place!', 'Third place!'];

function Result({ session: { run, play, persistence } }: { session: Session }): ReactNode {
  const { games, go, sound, store } = useKiosk();
  const [{ place, wantsInitials }] = useState(persistence.rank);
  const [banked, setBanked] = useState<Promise<unknown>>();
  const listening = useMashGuard(banked);
  const { score, ranked, ending, outcome = ending && say(ending) } = run.status();
  const isRecord = wantsInitials && place === 1;

  useEffect(() => {
    setBanked(persistence.flush());
    sound(isRecord ? SOUNDS.fanfare : SOUNDS.gameOver);
    if (isRecord) store.setState({ celebration: { words: '' } });
  }, [persistence, isRecord, sound, store]);

  const leave = (): void => (wantsInitials ? go('initials') : games.quit());
  const gameRows = play.rows?.('gameover') ?? [];
  const list = useRows(
    wantsInitials
      ? [{ label: 'Enter initials', run: leave }, ...gameRows]
      : [{ label: 'Play again', run: games.restart }, ...gameRows, { label: 'Menu', run: leave }],
  );
  useControls({
    key: (key, pressed) => listening && (play.key?.(key, pressed) ?? false),
    press(control) {
      if (!listening) return;
      if (control === 'b' || control === 'start') leave();
      else if (control !== 'reset' && control !== 'startstop') list.press(control);
      else if (wantsInitials) leave();
      else games.restart();
    },
  });

  const backHint = wantsInitials ? [] : [{ control: 'b', label: 'Menu' } as const];
  return (
    <Screen className="game-over" hints={[...list.hints, ...backHint]}>
      <section className="result" data-listening={listening} inert={!listening}>
        <h1 className="sticker">{isRecord ? 'New High Score!' : 'Game Over'}</h1>
        {outcome && <p>{outcome}</p>}
        {(score > 0 || !outcome) && <p className="figure">{formatScore(score)}</p>}
        {ranked > 0 && ranked !== score && <p className="screen-note">{formatScore(ranked)} without help</p>}
        {wantsInitials && !isRecord && <p className="screen-note">{PLACE_NAMES[place ?? 0]}</p>}
        <Rows list={list} />
      </section>
    </Screen>
  );
}

export function GameOver(): ReactNode {
  const session = useKioskState((state) => state.session);
  return session && <Result session={session} />;
}
