import './adventure.css';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { type StoreApi, useStore } from 'zustand';
import type { Options } from '../../../kit/game.ts';
import { say } from '../../../kit/say.ts';
import type { Rival } from '../../../kit/view/cabinet.ts';
import { Icon } from '../../../kit/view/icon.tsx';
import { LiveText } from '../../../kit/view/live-text.tsx';
import { Picture } from '../../../kit/view/picture.tsx';
import { isDaily } from '../../adventure/daily.ts';
import type { Logbook } from '../../adventure/logbook.ts';
import type { Outfit } from '../../adventure/missions.ts';
import { COINS_PER_PRIZE } from '../../adventure/pickups.ts';
import { words } from '../../adventure/words.ts';
import { characterOf } from '../characters.ts';
import { metresText } from '../metres-text.ts';
import { Field, type FieldProps } from './field.tsx';
import { MissionList } from './mission-list.tsx';
import type { Notice } from './news.ts';
import { PICKUP_ART } from './pickup-art.ts';
import { Wardrobe } from './wardrobe.tsx';
import { pictureOfPrize } from './wardrobe-art.ts';

/** What is written over the field. */
export interface Shown {
  metres: number;
  coins: number;
  rival: Rival | undefined;
  notice: Notice | undefined;
  phase: 'waiting' | 'climbing' | 'over';
  outfit: Outfit;
}

interface Watching {
  shown: StoreApi<Shown>;
}

const heightText = ({ metres }: Shown): string => metresText(metres);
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

/** The store changes ten times a second, so a notice is said only once. */
function createNoticeText(): (shown: Shown) => string {
  let said: { notice?: Notice; text: string } = { text: '' };
  return ({ notice }) => {
    if (notice !== said.notice) said = { notice, text: say(notice?.text ?? '') };
    return said.text;
  };
}

/** It stays in the page and is changed with no render, because notices come in the busiest frames. */
function Banner({ shown }: Watching): ReactNode {
  const prize = useStore(shown, (state) => state.notice?.prize);
  const [firstKind] = useState(shown.getState().notice?.kind ?? 'none');
  const [noticeText] = useState(createNoticeText);
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      shown.subscribe(({ notice }, before) => {
        if (notice !== before.notice) ref.current?.setAttribute('data-kind', notice?.kind ?? 'none');
      }),
    [shown],
  );
  return (
    <div
      ref={ref}
      className="adventure-card adventure-notice"
      data-kind={firstKind}
      data-covers
      role="status"
    >
      {prize && <Picture className="adventure-prize" drawing={pictureOfPrize(prize)} />}
      <LiveText className="adventure-notice-text" store={shown} text={noticeText} />
    </div>
  );
}

function Summary({ shown, logbook, options }: Watching & { logbook: Logbook; options: Options }): ReactNode {
  const outfit = useStore(shown, (state) => state.outfit);
  return (
    <div className="adventure-summary">
      <MissionList tasks={logbook.tasks()} />
      <Wardrobe character={characterOf(options, 0)} outfit={outfit} prizes={logbook.prizes()} />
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
      {phase === 'waiting' && <MissionList tasks={logbook.tasks()} />}
      <Banner shown={shown} />
      {phase === 'over' && <Summary shown={shown} logbook={logbook} options={field.run.options} />}
    </div>
  );
}
