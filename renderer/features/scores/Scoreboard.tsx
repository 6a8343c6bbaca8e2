import './scoreboard.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { titleOf } from '../../../apps/kit/listing.ts';
import type { Text } from '../../../apps/kit/text.ts';
import type { Hint } from '../../../apps/kit/view/cabinet.ts';
import type { Control } from '../../../firmware-protocol/action.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { Screen } from '../../ui/Screen.tsx';
import { stepFocus } from '../../ui/step-focus.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { useListing } from '../../ui/use-catalogue.ts';
import { useControls } from '../../ui/use-controls.ts';
import { uiWords } from '../../ui/words.ts';
import { BoardList } from './BoardList.tsx';
import { FindResult } from './FindResult.tsx';
import { useBoardPage } from './use-board-page.ts';
import { words } from './words.ts';

/** A stick that is held turns ever more pages at once, so that the end of a full board is seconds away. */
const TURNS_PER_DOUBLING = 8;
const HELD_WITHIN_MS = 250;
const FEWEST_DIGITS = 3;

interface BoardsProps {
  gameId: string;
  markedId: string | undefined;
  /** Only an event's results have numbers to find them by. */
  find: (() => void) | undefined;
}

function Boards({ gameId, markedId, find }: BoardsProps): ReactNode {
  const kiosk = useKiosk();
  const title = titleOf(useListing(gameId));
  const eventName = useKioskState(({ event }) => event?.name);
  const today = useBoardPage(gameId, true, markedId);
  const all = useBoardPage(gameId, false, markedId);
  const held = useRef({ way: 0, turns: 0, atMs: 0 });

  function scroll(way: 1 | -1): void {
    const atMs = performance.now();
    const isHeld = held.current.way === way && atMs - held.current.atMs < HELD_WITHIN_MS;
    held.current = { way, atMs, turns: isHeld ? held.current.turns + 1 : 0 };
    const pages = way * 2 ** Math.min(10, Math.floor(held.current.turns / TURNS_PER_DOUBLING));
    if ([today.turn(pages), all.turn(pages)].includes(true)) kiosk.sound(SOUNDS.move);
    // Down led here from the menu, so up from the top leads back.
    else if (way === -1 && !isHeld) leave();
  }

  function leave(): void {
    kiosk.sound(SOUNDS.back);
    kiosk.go('menu');
  }

  useControls({
    press(control: Control) {
      if (control === 'left' || control === 'right') stepFocus(kiosk, control);
      else if (control === 'up' || control === 'down') scroll(control === 'up' ? -1 : 1);
      else if (control === 'startstop') kiosk.games.start();
      else if (control === 'a' && find) find();
      else leave();
    },
  });

  const hints: Hint<Text>[] = [
    { control: 'stick', label: words('browse') },
    ...(find ? [{ control: 'a', label: words('findShort') } as const] : []),
    { control: find ? 'b' : 'a', label: uiWords('menu') },
  ];
  // An event that lasts one day would show the same list twice.
  const showsToday =
    eventName === undefined || (today.page && all.page && today.page.total !== all.page.total);
  return (
    <Screen className="scoreboard" title={title} hints={hints}>
      <div className="board-lists">
        {showsToday && (
          <BoardList name="today" caption={uiWords('today')} page={today.page} markedId={markedId} />
        )}
        <BoardList name="all" caption={eventName ?? words('allTime')} page={all.page} markedId={markedId} />
      </div>
    </Screen>
  );
}

function Finder({ event, back }: { event: string; back(): void }): ReactNode {
  const last = useAnswer({ type: 'podium', event })?.podium?.lastNumber ?? 0;
  const digits = Math.max(FEWEST_DIGITS, String(last).length);
  return <FindResult key={digits} event={event} digits={digits} back={back} />;
}

/** Today's board and the board of all time, side by side. */
export function Scoreboard(): ReactNode {
  const { store } = useKiosk();
  const gameId = useKioskState((state) => state.gameId);
  const markedId = useKioskState((state) => state.freshEntryId);
  const event = useKioskState((state) => state.event?.id);
  const [isFinding, setFinding] = useState(false);
  useEffect(() => () => store.setState({ freshEntryId: undefined }), [store]);
  if (isFinding && event) return <Finder event={event} back={() => setFinding(false)} />;
  return (
    <Boards
      key={gameId}
      gameId={gameId}
      markedId={markedId}
      find={event ? () => setFinding(true) : undefined}
    />
  );
}
