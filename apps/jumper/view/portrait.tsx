import './portrait.css';
import type { ReactNode } from 'react';
import { say } from '../../kit/say.ts';
import { Picture } from '../../kit/view/picture.tsx';
import { type Character, drawCharacter } from './characters.ts';

/** As large as the box it is put in. */
export function Portrait({ character }: { character: Character }): ReactNode {
  return (
    <Picture
      className="jumper-portrait"
      drawing={drawCharacter(character, 'rising')}
      label={say(character.name)}
    />
  );
}
