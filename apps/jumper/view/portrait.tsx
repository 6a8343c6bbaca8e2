import type { ReactNode } from 'react';
import { type Character, drawCharacter } from './characters.ts';

/** As large as the box it is put in. */
export function Portrait({ character }: { character: Character }): ReactNode {
  const { box, shapes } = drawCharacter(character, 'rising');
  return (
    <svg className="jumper-portrait" viewBox={box.join(' ')} role="img" aria-label={character.name}>
      {shapes.map(({ path, fill = 'none', stroke, strokeWidth }, index) => (
        <path key={index} d={path} fill={fill} stroke={stroke} strokeWidth={strokeWidth} />
      ))}
    </svg>
  );
}
