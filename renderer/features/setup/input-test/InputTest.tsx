import './input-test.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { say } from '../../../../apps/kit/say.ts';
import type { Text } from '../../../../apps/kit/text.ts';
import { SOUNDS } from '../../../platform/sounds.ts';
import { useKiosk, useKioskState } from '../../../ui/context.ts';
import { keyNameOf } from '../../../ui/key-name.ts';
import { useControls } from '../../../ui/use-controls.ts';
import { uiWords } from '../../../ui/words.ts';
import { ButtonPicture } from '../parts/Pictures.tsx';
import { Prompt } from '../parts/Prompt.tsx';
import { RawHints } from '../RawHints.tsx';
import { isSameSignal, type Signal } from '../signal.ts';
import { useSignals } from '../use-raw-input.ts';
import { words } from '../words.ts';
import { Controls, useControlsTested } from './Controls.tsx';
import { Devices, useDevicePages } from './Devices.tsx';
import { Header } from './Header.tsx';

const HOLD_MS = 1500;
const TABS = ['controls', 'pins', 'devices', 'wizard'] as const;
type Tab = (typeof TABS)[number];

/** Every control is under test here, so any one of them can run the screen: a long hold turns the page. */
export function InputTest(): ReactNode {
  const { go, input, sound, store } = useKiosk();
  const usingKeys = useKioskState((state) => state.usingKeys);
  const [{ tab, part }, setPlace] = useState<{ tab: Tab; part: number }>({ tab: 'controls', part: 0 });
  const [pins, setPins] = useState(new Map<number, boolean>());
  const [last, setLast] = useState<Signal>();
  const hold = useRef<{ signal: Signal; timer: number }>(undefined);
  const tested = useControlsTested();
  const devicePages = useDevicePages();
  const hasMoreDevices = tab === 'devices' && part + 1 < devicePages.length;

  // Someone who came here because a control is dead may be unable to leave the operator's menu.
  const leave = (): void => go(store.getState().previousScreen === 'operator' ? 'operator' : 'menu');
  const show = (wanted: Tab): void =>
    setPlace({ tab: wanted, part: wanted === tab && hasMoreDevices ? part + 1 : 0 });

  function next(): void {
    hold.current = undefined;
    sound(SOUNDS.move);
    const following = hasMoreDevices ? tab : TABS[TABS.indexOf(tab) + 1];
    if (following) show(following);
    else leave();
  }

  useSignals((signal, pressed) => {
    input.reportActivity();
    if (signal.kind === 'pin') setPins((before) => new Map(before).set(signal.pin, pressed));
    const isTap = !pressed && isSameSignal(signal, hold.current?.signal);
    clearTimeout(hold.current?.timer);
    hold.current = pressed ? { signal, timer: window.setTimeout(next, HOLD_MS) } : undefined;
    if (pressed) setLast(signal);
    if (isTap && tab === 'wizard') go('wizard');
  });
  useEffect(() => () => clearTimeout(hold.current?.timer), []);
  useControls({
    press: () => undefined,
    key(key, pressed) {
      const run = { Escape: leave, Tab: next }[key];
      if (!pressed || !run) return false;
      clearTimeout(hold.current?.timer);
      run();
      return true;
    },
  });

  const nameOf = (one: Tab): Text =>
    one === 'devices' && one === tab && devicePages.length > 1
      ? words('test.devicesPage', { page: part + 1, pages: devicePages.length })
      : words(`test.${one}`);
  return (
    <div className="screen">
      <main className="screen-body input-test">
        <nav>
          {TABS.map((one) => (
            <button key={one} onClick={() => show(one)}>
              <span className={one === tab ? 'sticker' : ''}>{say(nameOf(one))}</span>
            </button>
          ))}
        </nav>
        {tab === 'controls' && <Controls {...tested} last={last} />}
        {tab === 'pins' && <Header held={pins} />}
        {tab === 'devices' && <Devices cards={devicePages[part] ?? devicePages.at(-1) ?? []} />}
        {tab === 'wizard' && (
          <div className="test-wizard" onClick={() => go('wizard')}>
            <Prompt
              picture={<ButtonPicture control="a" />}
              order={words('test.wizardQuestion')}
              detail={words('test.wizardDetail')}
            />
          </div>
        )}
      </main>
      <RawHints
        hints={[
          {
            keyName: words('test.holdAny'),
            label: tab === 'wizard' ? uiWords('done') : words('test.nextPage'),
            run: next,
          },
          {
            keyName: usingKeys ? (keyNameOf('b') ?? '') : words('test.touch'),
            label: uiWords('back'),
            run: leave,
          },
        ]}
      />
    </div>
  );
}
