import { type ReactNode, useRef, useState } from 'react';
import { say } from '../../../../apps/kit/say.ts';
import { KEYBOARD_LAYOUTS } from '../../../../electron/ipc/hardware.ts';
import type { KeyboardLayout } from '../../../../electron/ipc/setup.ts';
import { controlOfKey } from '../../../platform/input/key-layouts.ts';
import { useKiosk, useKioskState } from '../../../ui/context.ts';
import { RowScreen } from '../../../ui/RowScreen.tsx';
import { Screen } from '../../../ui/Screen.tsx';
import { useControls } from '../../../ui/use-controls.ts';
import { useTimeout } from '../../../ui/use-timeout.ts';
import { uiWords } from '../../../ui/words.ts';
import { ButtonPicture } from '../parts/Pictures.tsx';
import { Prompt } from '../parts/Prompt.tsx';
import { saveWiring } from '../save.ts';
import { useSignals } from '../use-raw-input.ts';
import { words } from '../words.ts';

const TRIAL_MS = 10_000;

const confirmsIn = (layout: KeyboardLayout, code: string): boolean =>
  controlOfKey(code, { layout, keys: [] })?.control === 'a';

function Trial({ layout, back }: { layout: KeyboardLayout; back(): void }): ReactNode {
  useTimeout(back, TRIAL_MS);
  useControls({ press: (control) => control === 'b' && back() });
  return (
    <Screen title={words(`keyboard.${layout}`)} hints={[{ control: 'b', label: uiWords('back') }]}>
      <Prompt picture={<ButtonPicture control="a" />} order={words(`keyboard.keep.${layout}`)} />
      <p className="screen-note">{say(words('keyboard.orWait'))}</p>
    </Screen>
  );
}

export function KeyboardScreen(): ReactNode {
  const kiosk = useKiosk();
  const { keyboard, fixed } = useKioskState((state) => state.box);
  const [onTrial, setOnTrial] = useState<KeyboardLayout>();
  const heldKey = useRef<string>(undefined);

  function save(layout: KeyboardLayout): void {
    void saveWiring(kiosk, { keyboard: layout, keys: [] }, words(`keyboard.saved.${layout}`));
    setOnTrial(undefined);
  }

  function choose(layout: KeyboardLayout): void {
    if (fixed.keyboard && layout !== keyboard.layout) return kiosk.toast(words('keyboard.fixed'));
    // If the key that chose it would stop working, another must first show that it can take over.
    if (heldKey.current && !confirmsIn(layout, heldKey.current)) setOnTrial(layout);
    else save(layout);
  }

  useSignals((signal, pressed) => {
    if (signal.kind !== 'key') return;
    heldKey.current = pressed ? signal.code : undefined;
    if (!pressed && onTrial && confirmsIn(onTrial, signal.code)) save(onTrial);
  });

  if (onTrial) return <Trial layout={onTrial} back={() => setOnTrial(undefined)} />;
  return (
    <RowScreen
      title={words('keyboard.title')}
      note={words(`keyboard.now.${keyboard.keys.length > 0 ? 'learned' : keyboard.layout}`)}
      rows={KEYBOARD_LAYOUTS.map((layout) => ({
        label: words(`keyboard.${layout}`),
        icon: layout === 'pc' ? 'keyboard' : 'joystick',
        run: () => choose(layout),
      }))}
      firstIndex={KEYBOARD_LAYOUTS.indexOf(keyboard.layout)}
      back={() => kiosk.go('operator')}
    />
  );
}
