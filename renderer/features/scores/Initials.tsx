import './initials.css';
import { type ReactNode, useState } from 'react';
import { say } from '../../../apps/kit/say.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import { isBlocked } from '../../../electron/ipc/blocklist.ts';
import { QUIET_MS } from '../../platform/input/repeated-presses.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { LetterPicker, useLetters } from '../../ui/LetterPicker.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useActivity } from '../../ui/use-activity.ts';
import { useControls } from '../../ui/use-controls.ts';
import { useTimeout } from '../../ui/use-timeout.ts';
import { words } from './words.ts';

const PATIENCE_MS = 30_000;
/** One press opens this screen, and three more take its letters as they stand. */
const PRESSES_TO_SIGN = 4;

export function Initials(): ReactNode {
  const { games, go, input, sound, store } = useKiosk();
  const session = useKioskState((state) => state.session);
  const blocked = useKioskState(({ settings }) => settings.blockedInitials);
  const [refused, setRefused] = useState<string>();
  const [unchanged, setUnchanged] = useState<'signing' | 'mashed'>();
  const activity = useActivity();

  function finish(initials: string | undefined): void {
    if (initials) session?.sign(initials);
    store.setState({ freshEntryId: session?.runId });
    games.quit('scoreboard');
  }

  function done(text: string): void {
    if (isBlocked(text, blocked)) {
      sound(SOUNDS.refuse);
      return setRefused(text);
    }
    // Mashing the button also arrives at AAA, so that is signed only if the pressing stops right here.
    const isMashed = !letters.isTouched && input.streak() > PRESSES_TO_SIGN;
    sound(isMashed ? SOUNDS.refuse : SOUNDS.start);
    if (letters.isTouched) finish(text);
    else setUnchanged(isMashed ? 'mashed' : 'signing');
  }

  const letters = useLetters(done, () => go(session?.end() ? 'gameover' : 'paused'));
  useControls({
    key: letters.key,
    press(control) {
      setUnchanged(undefined);
      letters.press(control);
    },
  });
  useTimeout(
    () => unchanged === 'signing' && !letters.isTouched && finish(letters.text),
    QUIET_MS,
    unchanged,
  );

  // Whoever walks away keeps the letters that they had picked.
  const picked = letters.isTouched && !isBlocked(letters.text, blocked);
  useTimeout(() => finish(picked ? letters.text : undefined), PATIENCE_MS, activity);

  const complaint =
    refused === letters.text ? words('refused') : unchanged === 'mashed' && words('pickFirst');
  return (
    <Screen className="initials" title={words('yourInitials')} hints={letters.hints}>
      <p className="figure">{formatScore(session?.run.status().ranked ?? 0)}</p>
      <LetterPicker letters={letters} />
      <p className={complaint ? 'refused' : 'screen-note'}>{say(complaint || words('prompt'))}</p>
    </Screen>
  );
}
