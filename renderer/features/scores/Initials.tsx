import './initials.css';
import { type ReactNode, useState } from 'react';
import { say } from '../../../apps/kit/say.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import { isBlocked } from '../../../electron/ipc/blocklist.ts';
import { QUIET_MS } from '../../platform/input/repeated-presses.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import type { Signature } from '../../state/session.ts';
import { fairWords } from '../../ui/fair-words.ts';
import { SignatureChoice } from '../../ui/SignatureChoice.tsx';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { LetterPicker, useLetters } from '../../ui/LetterPicker.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useControls } from '../../ui/use-controls.ts';
import { useQuiet } from '../../ui/use-quiet.ts';
import { useTimeout } from '../../ui/use-timeout.ts';
import { words } from './words.ts';

const PATIENCE_MS = 30_000;
/** One press opens this screen, and three more take its letters as they stand. */
const PRESSES_TO_SIGN = 4;

interface StepProps {
  finish(signature?: Signature): void;
  back(): void;
}

function Letters({ score, finish, back }: StepProps & { score: number }): ReactNode {
  const { input, sound } = useKiosk();
  const blocked = useKioskState(({ settings }) => settings.blockedInitials);
  const [refused, setRefused] = useState<string>();
  const [unchanged, setUnchanged] = useState<'signing' | 'mashed'>();

  function done(text: string): void {
    if (isBlocked(text, blocked)) {
      sound(SOUNDS.refuse);
      return setRefused(text);
    }
    // Mashing the button also arrives at AAA, so that is signed only if the pressing stops right here.
    const isMashed = !letters.isTouched && input.streak() > PRESSES_TO_SIGN;
    sound(isMashed ? SOUNDS.refuse : SOUNDS.start);
    if (letters.isTouched) finish({ initials: text });
    else setUnchanged(isMashed ? 'mashed' : 'signing');
  }

  const letters = useLetters(done, back);
  useControls({
    key: letters.key,
    sign: (initials) => finish({ initials }),
    press(control) {
      setUnchanged(undefined);
      letters.press(control);
    },
  });
  useTimeout(
    () => unchanged === 'signing' && !letters.isTouched && finish({ initials: letters.text }),
    QUIET_MS,
    unchanged,
  );

  // Whoever walks away keeps the letters that they had picked.
  const picked = letters.isTouched && !isBlocked(letters.text, blocked);
  useQuiet(() => finish(picked ? { initials: letters.text } : undefined), PATIENCE_MS);

  const complaint =
    refused === letters.text ? words('refused') : unchanged === 'mashed' && words('pickFirst');
  return (
    <Screen className="initials" title={words('yourInitials')} hints={letters.hints}>
      <p className="figure">{formatScore(score)}</p>
      <LetterPicker letters={letters} />
      <p className={complaint ? 'refused' : 'screen-note'}>{say(complaint || words('prompt'))}</p>
    </Screen>
  );
}

function LettersOrPicture({ pickLetters, finish, back }: StepProps & { pickLetters(): void }): ReactNode {
  useQuiet(finish, PATIENCE_MS);
  const pickPicture = (picture: Signature['picture']): void => finish({ picture });
  const sign = (initials: string): void => finish({ initials });
  return <SignatureChoice title={fairWords('signHow')} {...{ pickLetters, pickPicture, sign, back }} />;
}

/** Signs the run. In an event, a picture will do instead of letters. */
export function Initials(): ReactNode {
  const { games, go, store } = useKiosk();
  const session = useKioskState((state) => state.session);
  const isEvent = session?.request.turn?.event !== undefined;
  const [wantsLetters, setWantsLetters] = useState(!isEvent);

  function finish(signature?: Signature): void {
    if (signature) session?.sign(signature.initials, signature.picture);
    if (!isEvent) store.setState({ freshEntryId: session?.runId });
    games.quit('scoreboard');
  }
  const back = (): void => go(session?.end() ? 'gameover' : 'paused');

  if (!wantsLetters)
    return <LettersOrPicture pickLetters={() => setWantsLetters(true)} {...{ finish, back }} />;
  return (
    <Letters
      score={session?.counted() ?? 0}
      finish={finish}
      back={isEvent ? () => setWantsLetters(false) : back}
    />
  );
}
