import './event.css';
import type { ReactNode } from 'react';
import { useKioskState } from '../../ui/context.ts';

/** For the menu, while an event runs. */
export function EventName(): ReactNode {
  const name = useKioskState(({ event }) => event?.name);
  return (
    name && (
      <div className="event-name">
        <p className="sticker">{name}</p>
      </div>
    )
  );
}
