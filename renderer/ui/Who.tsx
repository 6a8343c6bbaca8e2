import './who.css';
import type { ReactNode } from 'react';
import { nameOf, PICTURE_OUTLINE, type PictureName, PICTURES } from '../../electron/ipc/pictures.ts';
import type { Prize } from '../../electron/ipc/prizes.ts';
import type { Signature } from '../state/session.ts';

/** As large as the text beside it. */
export function Picture({ name }: { name: PictureName }): ReactNode {
  return (
    <svg
      className="signature-picture"
      viewBox="0 0 24 24"
      data-picture={name}
      stroke={PICTURE_OUTLINE}
      aria-hidden
    >
      {PICTURES[name].map(([fill, path]) => (
        <path key={path} fill={fill} d={path} />
      ))}
    </svg>
  );
}

/** A player's initials, or their picture with the number that tells it from others like it. */
export function Who(player: Signature): ReactNode {
  return (
    <span className="who">
      {player.picture && <Picture name={player.picture} />}
      {nameOf(player)}
    </span>
  );
}

export function PrizeMedal({ prize }: { prize: Prize }): ReactNode {
  return (
    <svg className="prize-medal" viewBox="0 0 24 24" data-prize={prize} aria-hidden>
      <path className="ribbon" d="M5 1h5l2 5 2-5h5l-4 9H9z" />
      <circle cx="12" cy="15.5" r="7.5" />
      <path className="shine" d="M12 11l1.3 3 3.2.3-2.4 2.1.7 3.1-2.8-1.6-2.8 1.6.7-3.1-2.4-2.1 3.2-.3z" />
    </svg>
  );
}
