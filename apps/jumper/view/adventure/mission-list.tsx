import type { CSSProperties, ReactNode } from 'react';
import { say } from '../../../kit/say.ts';
import type { Drawing } from '../../../kit/view/drawing.ts';
import { Icon } from '../../../kit/view/icon.tsx';
import { Picture } from '../../../kit/view/picture.tsx';
import type { Task } from '../../adventure/logbook.ts';
import type { Deed } from '../../adventure/missions.ts';
import { words } from '../../adventure/words.ts';
import { SPRING_SPRUNG } from '../platform-art.ts';
import { HAZARD_ART, SHOT } from './monster-art.ts';
import { PICKUP_ART } from './pickup-art.ts';
import { drawStep } from './step-art.ts';
import { pictureOfPrize } from './wardrobe-art.ts';

const PICTURES: Readonly<Record<Deed, Drawing>> = {
  coins: PICKUP_ART.coin,
  height: drawStep('plain', 'clouds', 20),
  springs: SPRING_SPRUNG,
  shots: SHOT,
  stomps: HAZARD_ART.grump[0],
  trampolines: drawStep('trampoline', 'funfair', 22),
  flights: PICKUP_ART.propeller,
  clouds: drawStep('cloud', 'clouds', 22),
  balloons: PICKUP_ART.balloon,
  shields: PICKUP_ART.shield,
  ice: drawStep('ice', 'ice', 20),
};

export function MissionList({ tasks }: { tasks: readonly Task[] }): ReactNode {
  return (
    <ul className="adventure-missions" aria-label={say(words('missions'))}>
      {tasks.map(({ number, count, mission: { deed, goal, prize } }) => (
        <li key={number} data-done={count >= goal} style={{ '--share': count / goal } as CSSProperties}>
          <Picture className="adventure-picture" drawing={PICTURES[deed]} />
          <span>{say(words(`mission.${deed}`, { count: goal }))}</span>
          <b>{count >= goal ? <Icon name="yes" /> : count > 0 && `${count}/${goal}`}</b>
          {prize && (
            <Picture
              className="adventure-prize"
              drawing={pictureOfPrize(prize)}
              label={say(words(`prize.${prize}`))}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
