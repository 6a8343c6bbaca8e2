import './input-test.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useKiosk } from '../../../ui/context.ts';
import { useControls } from '../../../ui/use-controls.ts';
import { SOUNDS } from '../../../platform/sounds.ts';
import { OwnHints } from '../OwnHints.tsx';
import { type Signal, signalKey, signalName } from '../signal.ts';
import { useSignals } from '../use-feed.ts';
import { Controls } from './Controls.tsx';
import { Devices, useDevicePages } from './Devices.tsx';
import { Header } from './Header.tsx';

const HOLD_MS = 1500;

/** Every control is under test here, so only a long hold, of any of them, means something. */
export function InputTest(): ReactNode {
  const { go, input, sound } = useKiosk();
  const [wantedPage, setPage] = useState(0);
  const [held, setHeld] = useState<Signal[]>([]);
  const [last, setLast] = useState<Signal>();
  const holdTimer = useRef<number>(undefined);

  const devicePages = useDevicePages();
  const pages = [
    { tab: 'Controls', body: <Controls last={last && signalName(last)} /> },
    { tab: 'Pins', body: <Header heldPins={held.flatMap((one) => (one.kind === 'pin' ? one.pin : []))} /> },
    ...devicePages.map((lines, index) => ({
      tab: index === 0 ? 'Devices' : `${index + 1}`,
      body: <Devices lines={lines} />,
    })),
  ];
  const page = Math.min(wantedPage, pages.length - 1);
  const isLastPage = page === pages.length - 1;
  const leave = (): void => go('operator');

  function next(): void {
    sound(SOUNDS.move);
    if (isLastPage) leave();
    else setPage(page + 1);
  }

  useSignals((signal, pressed) => {
    input.reportActivity();
    setHeld((before) => [
      ...before.filter((one) => signalKey(one) !== signalKey(signal)),
      ...(pressed ? [signal] : []),
    ]);
    clearTimeout(holdTimer.current);
    if (!pressed) return;
    setLast(signal);
    holdTimer.current = window.setTimeout(next, HOLD_MS);
  });
  useEffect(() => () => clearTimeout(holdTimer.current), []);
  useControls({
    press: () => undefined,
    key(key, pressed) {
      const run = { Escape: leave, Tab: next }[key];
      if (pressed) run?.();
      return run !== undefined;
    },
  });

  return (
    <div className="screen">
      <main className="screen-body input-test">
        <nav>
          {pages.map(({ tab }, index) => (
            <button key={tab} className={index === page ? 'sticker' : ''} onClick={() => setPage(index)}>
              {tab}
            </button>
          ))}
        </nav>
        {pages[page]?.body}
      </main>
      <OwnHints
        hints={[
          { keyName: 'hold any', label: isLastPage ? 'Done' : 'Next page', run: next },
          { keyName: 'Esc', label: 'Back', run: leave },
        ]}
      />
    </div>
  );
}
