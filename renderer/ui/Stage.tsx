import {
  type CSSProperties,
  type PointerEvent,
  type ReactNode,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
} from 'react';
import type { Listing } from '../../apps/kit/listing.ts';
import { useKiosk, useKioskState } from './context.ts';
import { hasTouchScreen } from '../platform/input/touch.ts';

/** Every screen is laid out for at least this many rem along its short and long sides. */
const SHORT_SIDE_REM = 24;
const LONG_SIDE_REM = 32;
/** The hint bar's height in page.css, in each layout. On a touch screen it is never lower than a finger is wide. */
const HINTS_REM = { wide: 2.6, tall: 3.5 };
const FINGER_PIXELS = 44;
/** Below this size, text cannot be read at half scale. */
const SMALL_REM_PIXELS = 19;

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export function accentStyle(colour: Listing['colour']): CSSProperties {
  return { '--accent': `var(--${colour})` } as CSSProperties;
}

/** Turns, insets and scales everything, so that the box needs no help from the compositor. */
export function Stage({ accent, children }: { accent: Listing['colour']; children: ReactNode }): ReactNode {
  const { input, store } = useKiosk();
  // A touch's click lands on whatever is under it by then, which would be the menu.
  const wokeTheBox = useRef(false);
  const quarterTurns = useKioskState(({ settings }) => settings.quarterTurns);
  const marginPercent = useKioskState(({ settings }) => settings.marginPercent);
  const reducedMotion = useKioskState(({ settings }) => settings.reducedMotion);
  const windowWidth = useSyncExternalStore(onResize, () => innerWidth);
  const windowHeight = useSyncExternalStore(onResize, () => innerHeight);

  const inset = (pixels: number): number => pixels - 2 * Math.round((pixels * marginPercent) / 100);
  const sideways = quarterTurns % 2 === 1;
  const width = inset(sideways ? windowHeight : windowWidth);
  const height = inset(sideways ? windowWidth : windowHeight);
  const layout = width >= height ? 'wide' : 'tall';
  const [widthRem, heightRem] =
    layout === 'wide' ? [LONG_SIDE_REM, SHORT_SIDE_REM] : [SHORT_SIDE_REM, LONG_SIDE_REM];
  const isTouch = hasTouchScreen();
  const remPixels = Math.min(
    width / widthRem,
    height / heightRem,
    isTouch ? (height - FINGER_PIXELS) / (heightRem - HINTS_REM[layout]) : Infinity,
  );

  function onPointerDown(event: PointerEvent): void {
    wokeTheBox.current = input.reportPointer();
    if (wokeTheBox.current) event.stopPropagation();
    if (!store.getState().usingPointer) store.setState({ usingPointer: true });
  }

  useLayoutEffect(() => {
    document.documentElement.style.fontSize = `${remPixels}px`;
  }, [remPixels]);

  return (
    <div
      className="stage"
      data-layout={layout}
      data-touch={isTouch}
      data-small={remPixels < SMALL_REM_PIXELS}
      data-motion={reducedMotion ? 'reduced' : 'full'}
      data-turns={quarterTurns}
      onPointerDownCapture={onPointerDown}
      onClickCapture={(event) => event.isTrusted && wokeTheBox.current && event.stopPropagation()}
      style={{
        ...accentStyle(accent),
        width,
        height,
        margin: `${-height / 2}px ${-width / 2}px`,
        rotate: quarterTurns === 0 ? undefined : `${quarterTurns * 90}deg`,
      }}
    >
      {children}
    </div>
  );
}
