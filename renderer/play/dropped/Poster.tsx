import './dropped.css';
import { type ReactNode, useState } from 'react';

/** What a dropped-in game shows in place of a demo, since its code runs only when somebody chooses it. */
export function Poster({ cover, madeCover }: { cover: string; madeCover: string }): ReactNode {
  const [isBroken, setBroken] = useState(false);
  const isMade = isBroken || cover === madeCover;
  return (
    <img
      className="dropped-poster"
      data-made={isMade}
      src={isMade ? madeCover : cover}
      alt=""
      draggable={false}
      onError={() => setBroken(true)}
    />
  );
}
