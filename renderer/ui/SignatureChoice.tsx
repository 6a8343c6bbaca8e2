import type { ReactNode } from 'react';
import type { Text } from '../../apps/kit/text.ts';
import { PICTURE_NAMES, type PictureName } from '../../electron/ipc/pictures.ts';
import type { Control } from '../../firmware-protocol/action.ts';
import { useKiosk } from './context.ts';
import { type Key, Keys, useKeys } from './Keys.tsx';
import { Screen } from './Screen.tsx';
import { useControls } from './use-controls.ts';
import { Picture } from './Who.tsx';
import { uiWords } from './words.ts';

const PICTURES_A_LINE = 4;
/** A Connect 4 board has only these two buttons. */
const BOARD_BUTTONS: Partial<Record<Control, Control>> = { difficulty: 'right', startstop: 'a' };

interface SignatureChoiceProps {
  title: Text;
  pickLetters(): void;
  pickPicture(picture: PictureName): void;
  /** Takes initials that were typed on a phone. */
  sign?(initials: string): void;
  back(): void;
}

/** Letters, or one of the pictures. A child need not read anything to pick one. */
export function SignatureChoice({
  title,
  pickLetters,
  pickPicture,
  sign,
  back,
}: SignatureChoiceProps): ReactNode {
  const { input } = useKiosk();
  const pictures = PICTURE_NAMES.map((name): Key => ({
    content: <Picture name={name} />,
    run: () => pickPicture(name),
  }));
  const lines = Array.from({ length: pictures.length / PICTURES_A_LINE }, (_, line) =>
    pictures.slice(line * PICTURES_A_LINE, (line + 1) * PICTURES_A_LINE),
  );
  // The second half of a double press or tap must not choose for the player.
  const meant = (key: Key): Key => ({ ...key, run: () => input.isDoublePress() || key.run() });
  const grid = useKeys([[{ content: 'ABC', run: pickLetters }], ...lines].map((line) => line.map(meant)));
  useControls({
    sign,
    press: (control) => (control === 'b' ? back() : grid.press(BOARD_BUTTONS[control] ?? control)),
  });
  return (
    <Screen
      className="centred signature-choice"
      title={title}
      hints={[
        { control: 'stick', label: uiWords('choose') },
        { control: 'a', label: uiWords('ok') },
        { control: 'b', label: uiWords('back') },
      ]}
    >
      <Keys grid={grid} className="signature-keys" />
    </Screen>
  );
}
