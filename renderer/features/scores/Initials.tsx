import { type ReactNode, useState } from 'react';
import { formatScore } from '../../../apps/kit/view/format.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { useActivity } from '../../ui/use-activity.ts';
import { useControls } from '../../ui/use-controls.ts';
import { isBlocked } from '../../../electron/ipc/blocklist.ts';
import { LetterPicker, useLetters } from '../../ui/LetterPicker.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useTimeout } from '../../ui/use-timeout.ts';
import { SOUNDS } from '../../platform/sounds.ts';

const PATIENCE_MS = 30_000;

export function Initials(): ReactNode {
  const { games, sound, store } = useKiosk();
  const session = useKioskState((state) => state.session);
  const blocked = useKioskState(({ settings }) => settings.blockedInitials);
  const [refused, setRefused] = useState<string>();
  const activity = useActivity();

  function finish(initials: string | undefined): void {
    if (initials) void session?.persistence.sign(initials);
    store.setState({ freshEntryId: session?.runId });
    games.quit('scoreboard');
  }

  const letters = useLetters((text) => {
    const allowed = !isBlocked(text, blocked);
    sound(allowed ? SOUNDS.start : SOUNDS.refuse);
    if (allowed) finish(text);
    else setRefused(text);
  });
  useControls(letters);

  // Whoever walks away keeps the letters that they had picked.
  const picked = letters.text !== 'AAA' && !isBlocked(letters.text, blocked);
  useTimeout(() => finish(picked ? letters.text : undefined), PATIENCE_MS, activity);

  return (
    <Screen className="initials" title="Your initials" hints={letters.hints}>
      <p className="figure">{formatScore(session?.run.status().ranked ?? 0)}</p>
      <LetterPicker letters={letters} />
      {refused === letters.text ? (
        <p className="refused">Please pick other letters</p>
      ) : (
        <p className="screen-note">Put your name on the board</p>
      )}
    </Screen>
  );
}
