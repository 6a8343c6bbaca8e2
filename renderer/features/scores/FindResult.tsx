import { type ReactNode, useState } from 'react';
import { say } from '../../../apps/kit/say.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { gamesOffered } from '../../state/store.ts';
import { useKiosk } from '../../ui/context.ts';
import { LetterPicker, useLetters } from '../../ui/LetterPicker.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useControls } from '../../ui/use-controls.ts';
import { words } from './words.ts';

interface FindResultProps {
  event: string;
  /** How many digits the highest number has. */
  digits: number;
  back(): void;
}

/** Takes the number that a player was given, and marks that result on its board. */
export function FindResult({ event, digits, back }: FindResultProps): ReactNode {
  const { request, sound, store } = useKiosk();
  const [unknown, setUnknown] = useState<string>();

  async function find(text: string): Promise<void> {
    const number = Number(text);
    const { found } =
      number > 0 ? await request({ type: 'findResult', event, number }) : { found: undefined };
    const isShown = found && gamesOffered(store.getState()).some(({ id }) => id === found.game);
    sound(isShown ? SOUNDS.confirm : SOUNDS.refuse);
    if (!isShown) return setUnknown(text);
    store.setState({ gameId: found.game, freshEntryId: found.id });
    back();
  }

  const letters = useLetters((text) => void find(text), back, {
    alphabet: '0123456789',
    initial: '0'.repeat(digits),
  });
  useControls({ key: letters.key, press: letters.press });
  const isUnknown = unknown === letters.text;
  return (
    <Screen className="initials" title={words('find')} hints={letters.hints}>
      <LetterPicker letters={letters} />
      <p className={isUnknown ? 'refused' : 'screen-note'}>
        {say(words(isUnknown ? 'noSuchNumber' : 'findPrompt'))}
      </p>
    </Screen>
  );
}
