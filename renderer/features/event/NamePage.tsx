import { type ReactNode, useState } from 'react';
import { say } from '../../../apps/kit/say.ts';
import { Icon } from '../../../apps/kit/view/icon.tsx';
import { EVENT_NAME_CHARACTERS } from '../../../electron/ipc/limits.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { useKiosk } from '../../ui/context.ts';
import { type Key, Keys, useKeys } from '../../ui/Keys.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useControls } from '../../ui/use-controls.ts';
import { uiWords } from '../../ui/words.ts';
import { words } from './words.ts';

const LINES = ['ABCDEFGHIJ', 'KLMNOPQRST', "UVWXYZ'-&!", '1234567890'];

interface NamePageProps {
  name: string;
  save(name: string): void;
  back(): void;
}

/** A keyboard for the joystick. It starts each word with a capital. A real keyboard types just what is typed. */
export function NamePage({ name, save, back }: NamePageProps): ReactNode {
  const { sound, store } = useKiosk();
  // The old name stands until the first key, which replaces it.
  const [typed, setTyped] = useState<string>();
  const characters = [...(typed ?? '')];

  function add(character: string): void {
    if (characters.length >= EVENT_NAME_CHARACTERS) sound(SOUNDS.refuse);
    else setTyped(`${typed ?? ''}${character}`.trimStart());
  }
  const erase = (): void => setTyped([...(typed ?? name)].slice(0, -1).join(''));
  function finish(): void {
    if (typed?.trim()) save(typed.trim());
    back();
  }

  const startsWord = /(^|[ -])$/.test(typed ?? '');
  const keyFor = (capital: string): Key => {
    const character = startsWord ? capital : capital.toLowerCase();
    return { content: character, run: () => add(character) };
  };
  const grid = useKeys([
    ...LINES.map((line) => [...line].map(keyFor)),
    [
      { content: say(words('erase')), run: erase },
      { content: say(words('space')), run: () => add(' ') },
      { content: <Icon name="yes" />, run: finish },
    ],
  ]);
  useControls({
    press(control) {
      if (control === 'b') (typed ? erase : back)();
      else if (control === 'start') finish();
      else grid.press(control);
    },
    key(key, pressed) {
      // An arcade encoder's buttons are letters too.
      if (store.getState().box.keyboard.layout !== 'pc') return false;
      const isOwn = [...key].length === 1 && (key !== ' ' || Boolean(typed));
      if (pressed && key === 'Backspace') erase();
      else if (pressed && isOwn) add(key);
      return isOwn || key === 'Backspace';
    },
  });

  return (
    <Screen
      className="centred name-page"
      hints={[
        { control: 'stick', label: uiWords('choose') },
        { control: 'a', label: uiWords('ok') },
        { control: 'b', label: typed ? words('erase') : uiWords('back') },
      ]}
    >
      <h1 className="caption">{say(words('rename'))}</h1>
      <p className="panel name-field" data-untouched={typed === undefined}>
        <span>{typed ?? name}</span>
      </p>
      <Keys grid={grid} className="name-keys" />
    </Screen>
  );
}
