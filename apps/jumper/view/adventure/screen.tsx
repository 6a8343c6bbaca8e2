import './adventure.css';
import type { ReactNode } from 'react';
import { type StoreApi, useStore } from 'zustand';
import { say } from '../../../kit/say.ts';
import type { Rival } from '../../../kit/view/cabinet.ts';
import { Icon } from '../../../kit/view/icon.tsx';
import { LiveText } from '../../../kit/view/live-text.tsx';
import { Picture } from '../../../kit/view/picture.tsx';
import { isDaily } from '../../adventure/daily.ts';
import type { Logbook } from '../../adventure/logbook.ts';
import { COINS_PER_PRIZE } from '../../adventure/pickups.ts';
import { words } from '../../adventure/words.ts';
import { Field, type FieldProps } from './field.tsx';
import { MissionList } from './mission-list.tsx';
import type { Notice } from './news.ts';
import { PICKUP_ART } from './pickup-art.ts';
import { pictureOfPrize } from './wardrobe-art.ts';

/** What is written over the field. */
export interface Shown {
  metres: number;
  coins: number;
  rival: Rival | undefined;
  notice: Notice | undefined;
  phase: 'waiting' | 'climbing' | 'over';
}

interface Watching {
  shown: StoreApi<Shown>;
}

const heightText = ({ metres }: Shown): string => say(words('metres', { metres }));
const coinText = ({ coins }: Shown): string => `${coins % COINS_PER_PRIZE}/${COINS_PER_PRIZE}`;

function NextRival({ shown }: Watching): ReactNode {
  const rival = useStore(shown, (state) => state.rival);
  return (
    rival && (
      <section className="adventure-card adventure-rival" aria-label={say(words('card.rival'))}>
        <Icon name={rival.place === 1 ? 'trophy' : 'flag'} />
        {say(words('rival', { initials: rival.initials, metres: rival.score }))}
      </section>
    )
  );
}

function Banner({ shown }: Watching): ReactNode {
  const notice = useStore(shown, (state) => state.notice);
  if (!notice) return null;
  const text = say(notice.text);
  return (
    <div key={text} className="adventure-notice sticker" data-kind={notice.kind} role="status">
      {notice.prize && <Picture className="adventure-prize" drawing={pictureOfPrize(notice.prize)} />}
      {text}
    </div>
  );
}

interface ScreenProps extends FieldProps, Watching {
  logbook: Logbook;
  onTouch(): void;
}

export function Screen({ shown, logbook, onTouch, ...field }: ScreenProps): ReactNode {
  const phase = useStore(shown, (state) => state.phase);
  return (
    <div className="adventure" data-phase={phase} onPointerDown={onTouch}>
      <Field {...field} />
      <div className="adventure-cards">
        <section className="adventure-card" aria-label={say(words('card.height'))}>
          {isDaily(field.run.options) && <Icon name="calendar" />}
          <LiveText className="adventure-height" store={shown} text={heightText} />
        </section>
        <section className="adventure-card" aria-label={say(words('card.coins'))}>
          <Picture className="adventure-picture" drawing={PICKUP_ART.coin} />
          <LiveText className="adventure-coins" store={shown} text={coinText} />
        </section>
        <NextRival shown={shown} />
      </div>
      {phase === 'climbing' ? <Banner shown={shown} /> : <MissionList tasks={logbook.tasks()} />}
    </div>
  );
}
