import type { ReactNode } from 'react';
import { type IconName, ICONS } from '../icons.ts';

/** As large as the text beside it, and in its colour. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={ICONS[name]} />
    </svg>
  );
}
