import type { ReactNode } from 'react';
import { say } from '../../kit/say.ts';
import type { Text } from '../../kit/text.ts';
import { formatDecimal } from '../../kit/view/format.ts';
import { Icon } from '../../kit/view/icon.tsx';
import type { IconName } from '../../kit/icons.ts';
import { Picture } from '../../kit/view/picture.tsx';
import type { Medals } from '../level.ts';
import { medalFor } from '../medals.ts';
import { words } from '../words.ts';
import { MEDAL_PICTURES } from './art/medals.ts';
import { timeText } from './times.ts';

export interface Action {
  label: Text;
  icon: IconName;
  run(): void;
}

export interface Finish {
  ticks: number;
  bestTicks: number;
  isBest: boolean;
  medals: Medals;
  actions: readonly Action[];
}

export function Medal({ medal }: { medal: 0 | 1 | 2 }): ReactNode {
  return (
    <Picture drawing={MEDAL_PICTURES[medal]} className="marble-medal" label={say(words(`medal.${medal}`))} />
  );
}

/** Given a time in `ticks`, it dims the medals that the time has missed. */
export function MedalTimes({ medals, ticks = 0 }: { medals: Medals; ticks?: number }): ReactNode {
  return ([0, 1, 2] as const).map((medal) => (
    <span key={medal} data-missed={medal < (medalFor(medals, ticks) ?? medals.length)}>
      <Medal medal={medal} />
      {formatDecimal(medals[medal], 1)}
    </span>
  ));
}

/** The card at the end of a time trial. */
export function Result({ finish, focus }: { finish: Finish; focus: number }): ReactNode {
  const { ticks, bestTicks, isBest, medals, actions } = finish;
  const medal = medalFor(medals, ticks);
  return (
    <section className="marble-result panel">
      <h1 className="sticker">
        {say(isBest ? words('newBest') : words('best', { time: timeText(bestTicks) }))}
      </h1>
      <h2>
        {medal !== undefined && <Medal medal={medal} />}
        {timeText(ticks)}
      </h2>
      <p>
        <MedalTimes medals={medals} ticks={ticks} />
      </p>
      <nav>
        {actions.map(({ label, icon, run }, index) => (
          <button key={icon} aria-current={index === focus} onClick={run}>
            <Icon name={icon} />
            {say(label)}
          </button>
        ))}
      </nav>
    </section>
  );
}
