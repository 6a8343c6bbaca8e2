import './messages.css';
import type { CSSProperties, ReactNode } from 'react';
import { createRandom } from '../../apps/kit/random.ts';
import { useKiosk, useKioskState } from './context.ts';
import { useTimeout } from './use-timeout.ts';
import { say } from '../../apps/kit/say.ts';

const SHOWN_MS = 2600;
const PIECES = 36;
const COLOURS = ['sun', 'coral', 'sky', 'mint', 'lilac', 'cream'];

function Confetti(): ReactNode {
  const random = createRandom(1);
  return Array.from({ length: PIECES }, (_, index) => {
    const style = {
      left: `${(100 * (index + random.next())) / PIECES}%`,
      background: `var(--${random.pick(COLOURS)})`,
      animationDelay: `${random.below(700)}ms`,
      animationDuration: `${1300 + random.below(600)}ms`,
      '--drift': `${random.below(10) - 5}rem`,
      '--spin': `${random.below(1400) - 700}deg`,
    };
    return <i key={index} className="confetti" style={style as CSSProperties} />;
  });
}

export function Celebration(): ReactNode {
  const { store } = useKiosk();
  const celebration = useKioskState((state) => state.celebration);
  const reducedMotion = useKioskState(({ settings }) => settings.reducedMotion);
  useTimeout(() => celebration && store.setState({ celebration: undefined }), SHOWN_MS, celebration);
  return (
    celebration && (
      <div className="celebration">
        {!reducedMotion && <Confetti />}
        {celebration.words && <p className="sticker">{say(celebration.words)}</p>}
      </div>
    )
  );
}
