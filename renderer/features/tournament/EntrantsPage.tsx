import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { say } from '../../../apps/kit/say.ts';
import type { Text } from '../../../apps/kit/text.ts';
import { isBlocked } from '../../../electron/ipc/blocklist.ts';
import { numberedAfter } from '../../../electron/ipc/tournament-changes.ts';
import type { Entrant } from '../../../electron/ipc/tournament.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { LetterPicker, useLetters } from '../../ui/LetterPicker.tsx';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { SignatureChoice } from '../../ui/SignatureChoice.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { useControls } from '../../ui/use-controls.ts';
import { Who } from '../../ui/Who.tsx';
import { draftStore, entrantsOf, withPicture } from './plan.ts';
import { words } from './words.ts';

interface LettersProps {
  title: Text;
  /** Two entrants with the same initials could not tell whose match is next. */
  taken: readonly string[];
  done(initials: string): void;
  back(): void;
}

function Letters({ title, taken, done, back }: LettersProps): ReactNode {
  const { sound } = useKiosk();
  const blocked = useKioskState(({ settings }) => settings.blockedInitials);
  const [refused, setRefused] = useState<string>();
  const letters = useLetters((text) => {
    if (!taken.includes(text) && !isBlocked(text, blocked)) return done(text);
    sound(SOUNDS.refuse);
    setRefused(text);
  }, back);
  useControls({ key: letters.key, press: letters.press });
  return (
    <Screen className="centred entrant-letters" title={title} hints={letters.hints}>
      <LetterPicker letters={letters} />
      <p className="screen-note">{refused === letters.text && say(words('taken'))}</p>
    </Screen>
  );
}

/** The list of entrants. Each in turn can sign with letters or another picture. */
export function EntrantsPage({ back }: { back(): void }): ReactNode {
  const draft = useStore(draftStore);
  const event = useKioskState((state) => state.event?.id);
  const lastNumber = useAnswer(event ? { type: 'podium', event } : undefined)?.podium?.lastNumber;
  const entrants =
    lastNumber === undefined ? entrantsOf(draft) : numberedAfter(lastNumber, entrantsOf(draft));
  const [{ index, step }, setPlace] = useState<{ index: number; step?: 'choice' | 'letters' }>({ index: 0 });
  const title = words('entrant', { number: index + 1 });

  function sign(entrant: Entrant): void {
    draftStore.setState({ signed: { ...draft.signed, [index]: entrant } });
    setPlace({ index: Math.min(index + 1, entrants.length - 1) });
  }

  if (step === 'choice') {
    return (
      <SignatureChoice
        title={title}
        pickLetters={() => setPlace({ index, step: 'letters' })}
        pickPicture={(picture) => sign(withPicture(index, picture))}
        back={() => setPlace({ index })}
      />
    );
  }
  if (step === 'letters') {
    const taken = entrants.filter((_, other) => other !== index).map(({ initials }) => initials);
    return (
      <Letters
        title={title}
        taken={taken}
        done={(initials) => sign({ initials })}
        back={() => setPlace({ index, step: 'choice' })}
      />
    );
  }
  const rows = entrants.map((entrant, at): ListRow => ({
    label: words('entrant', { number: at + 1 }),
    icon: 'player',
    content: <Who {...entrant} />,
    isCostly: true,
    run: () => setPlace({ index: at, step: 'choice' }),
  }));
  return <RowScreen title={words('entrants')} rows={rows} firstIndex={index} back={back} />;
}
