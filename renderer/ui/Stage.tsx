import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import type { Listing } from '../../apps/kit/listing.ts';
import { useKiosk, useKioskState } from './context.ts';

/** Every screen is laid out for at least this many rem along its short and long sides. */
const SHORT_SIDE_REM = 24;
const LONG_SIDE_REM = 32;

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export function accentStyle(colour: Listing['colour']): CSSProperties {
  return { '--accent': `var(--${colour})` } as CSSProperties;
}

/** Turns, insets and scales everything, so that the box needs no help from the compositor. */
export function Stage({ accent, children }: { accent: Listing['colour']; children: ReactNode }): ReactNode {
  const { input } = useKiosk();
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
  const remPixels = Math.min(
    Math.min(width, height) / SHORT_SIDE_REM,
    Math.max(width, height) / LONG_SIDE_REM,
  );

  useLayoutEffect(() => {
    document.documentElement.style.fontSize = `${remPixels}px`;
  }, [remPixels]);

  return (
    <div
      className="stage"
      data-layout={width >= height ? 'wide' : 'tall'}
      data-motion={reducedMotion ? 'reduced' : 'full'}
      data-turns={quarterTurns}
      onPointerDownCapture={(event) =>
        (wokeTheBox.current = input.reportActivity()) && event.stopPropagation()
      }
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
