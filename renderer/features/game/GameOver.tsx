import { type ReactNode, useEffect, useState } from 'react';
import type { Status } from '../../../apps/kit/game.ts';
import { say } from '../../../apps/kit/say.ts';
import type { Text } from '../../../apps/kit/text.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { celebrate } from '../../play/celebrate.ts';
import type { Session } from '../../state/session.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { Rows, useRows } from '../../ui/Rows.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useControls } from '../../ui/use-controls.ts';
import { useMashGuard } from '../../ui/use-mash-guard.ts';
import { useQuiet } from '../../ui/use-quiet.ts';
import { uiWords } from '../../ui/words.ts';
import { words } from './words.ts';
import type { Answer } from '../../../electron/ipc/requests.ts';
import { RankNote } from './RankNote.tsx';
import { resultRows } from './result-rows.ts';
import { MatchNote, PrizeNote } from './TurnNote.tsx';

/** A turn then ends by itself, or the next player would sign for it and take its prize. */
const WALKED_AWAY_MS = 20_000;

/** Says why the number shown is not the one that the game was showing. */
function helpNote({ score, ranked, helped }: Status): Text | undefined {
  if (helped && ranked === 0) return words('helpedNoScore');
  return (helped ?? ranked > 0) && ranked < score
    ? words('helped', { score: formatScore(score) })
    : undefined;
}

function Result({ session }: { session: Session }): ReactNode {
  const kiosk = useKiosk();
  const { games, go, sound, store } = kiosk;
  const { run, play } = session;
  const { turn } = session.request;
  const [standing] = useState(session.rank);
  const { place, wantsInitials } = standing;
  const [stored, setStored] = useState<Answer>();
  const listening = useMashGuard(stored !== undefined);
  const status = run.status();
  const isTimeUp = session.end() === 'timeUp';
  const ending = isTimeUp ? words('timeUp') : (status.ending ?? status.outcome);
  const isRecord = place === 1 && (turn ? status.ranked > turn.best : wantsInitials);
  const hasDoneBetter = turn !== undefined && turn.best > status.ranked;
  const note = hasDoneBetter ? words('bestTry', { score: formatScore(turn.best) }) : helpNote(status);
  // A game that is not for the board at all, such as a race between friends, still shows its own score.
  const figure = note ? status.ranked : status.ranked || status.score;

  useEffect(() => {
    void session.store().then(setStored);
    if (isRecord) celebrate({ sound, store });
    else sound(SOUNDS.gameOver);
  }, [session, isRecord, sound, store]);

  useQuiet(() => turn && games.quit(), WALKED_AWAY_MS);

  const sign = (): void => go('initials');
  const list = useRows(resultRows(kiosk, session, standing));
  useControls({
    key: (key, pressed) => listening && (play.key?.(key, pressed) ?? false),
    press(control) {
      if (!listening) return;
      const leaves = control === 'b' || control === 'start';
      const restarts = control === 'reset' || control === 'startstop';
      if (!leaves && !restarts) list.press(control);
      else if (wantsInitials) sign();
      else if (leaves || !session.mayRestart()) games.quit();
      else games.restart();
    },
  });

  const backHint = wantsInitials || turn ? [] : [{ control: 'b', label: uiWords('menu') } as const];
  return (
    <Screen className="game-over" hints={[...list.hints, ...backHint]}>
      <section
        className="result"
        data-turn={turn !== undefined}
        data-listening={listening}
        inert={!listening}
      >
        <h1 className="sticker">{say(words(isRecord ? 'newHighScore' : 'gameOver'))}</h1>
        {ending && <p>{say(ending)}</p>}
        {(figure > 0 || !ending) && <p className="figure">{formatScore(figure)}</p>}
        {note && <p className="screen-note">{say(note)}</p>}
        {place !== undefined && !turn?.match && <RankNote rank={stored?.rank} />}
        {turn?.match ? <MatchNote session={session} /> : turn && <PrizeNote session={session} />}
        <Rows list={list} />
      </section>
    </Screen>
  );
}

export function GameOver(): ReactNode {
  const session = useKioskState((state) => state.session);
  return session && <Result session={session} />;
}
