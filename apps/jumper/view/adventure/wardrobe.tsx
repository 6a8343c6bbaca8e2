import type { ReactNode } from 'react';
import { say } from '../../../kit/say.ts';
import type { Drawing } from '../../../kit/view/drawing.ts';
import { Picture } from '../../../kit/view/picture.tsx';
import { HATS, type Outfit, type Prize, TRAILS } from '../../adventure/missions.ts';
import { words } from '../../adventure/words.ts';
import { type Character, drawCharacter } from '../characters.ts';
import { times } from './shapes.ts';
import { HAT_ART, pictureOfPrize, TRAIL_ART } from './wardrobe-art.ts';

interface WardrobeProps {
  character: Character;
  outfit: Outfit;
  prizes: readonly Prize[];
}

const TRAIL_DROPS = 3;

/** The jumper in its outfit, and a shelf of all the prizes, with those still to win as shadows. */
export function Wardrobe({ character, outfit: { hat, trail }, prizes }: WardrobeProps): ReactNode {
  const dressed: Drawing = {
    box: [-32, -78, 64, 81],
    shapes: [...drawCharacter(character, 'rising').shapes, ...(hat ? HAT_ART[hat].shapes : [])],
  };
  const drops = trail ? TRAIL_ART[trail] : [];
  const label = [
    say(character.name),
    ...[hat, trail].flatMap((prize) => (prize ? say(words(`prize.${prize}`)) : [])),
  ];
  return (
    <>
      <div className="adventure-model">
        <Picture className="adventure-dressed" drawing={dressed} label={label.join(', ')} />
        {times(TRAIL_DROPS, (index) => {
          const drop = drops[index % drops.length];
          return drop && <Picture key={index} className="adventure-drop" drawing={drop} />;
        })}
      </div>
      <ul className="adventure-shelf" aria-label={say(words('prizes'))}>
        {[...HATS, ...TRAILS].map((prize) => (
          <li key={prize} data-won={prizes.includes(prize)} data-worn={prize === hat || prize === trail}>
            <Picture className="adventure-prize" drawing={pictureOfPrize(prize)} />
          </li>
        ))}
      </ul>
    </>
  );
}
