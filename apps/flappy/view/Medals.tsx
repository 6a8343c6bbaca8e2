import './medals.css';
import { type ReactNode, useSyncExternalStore } from 'react';
import type { Run } from '../../kit/run.ts';
import { say } from '../../kit/say.ts';
import { Picture } from '../../kit/view/picture.tsx';
import { medalFor, MEDALS, nextMedal } from '../medals.ts';
import type { FlappyEvent, FlappyState } from '../rules.ts';
import { words } from '../words.ts';
import { MEDAL_ART } from './medal-art.ts';

/** All four medals with their scores, and how far off the next one is. */
function MedalCard({ score }: { score: number }): ReactNode {
  const next = nextMedal(score);
  return (
    <div className="flappy-medals" data-readable-when-shrunk>
      <ol>
        {MEDALS.map((medal) => (
          <li key={medal.name} data-earned={medal.score <= score} aria-current={medal === medalFor(score)}>
            <Picture className="flappy-medal" drawing={MEDAL_ART[medal.name]} />
            {medal.score}
          </li>
        ))}
      </ol>
      <p>{say(next ? words(`next.${next.name}`, { count: next.score - score }) : words('allMedals'))}</p>
    </div>
  );
}

/** Medals lie over the display and are no part of its picture, which the Uno draws too. */
export function Medals({ run }: { run: Run<FlappyState, FlappyEvent> }): ReactNode {
  const medal = useSyncExternalStore(run.subscribe, () => medalFor(run.state().score)?.name);
  const isOver = useSyncExternalStore(run.subscribe, () => run.state().phase === 'over');
  if (isOver) return <MedalCard score={run.state().score} />;
  return (
    medal && (
      <Picture
        key={medal}
        className="flappy-medal flappy-medal-won"
        drawing={MEDAL_ART[medal]}
        label={say(words(`medal.${medal}`))}
      />
    )
  );
}
