import { useState } from 'react';
import { clamp } from '../../../apps/kit/maths.ts';
import type { Answer } from '../../../electron/ipc/requests.ts';
import { useKioskState } from '../../ui/context.ts';
import { useAnswer } from '../../ui/use-answer.ts';

const PAGE_LENGTH = 7;

export interface BoardPage {
  page: Answer['page'];
  /** False if the board has no more pages that way. */
  turn(pages: number): boolean;
}

/** A page of a game's board, or of today's part of it. It opens on the page that holds `markedId`. */
export function useBoardPage(game: string, today: boolean, markedId: string | undefined): BoardPage {
  const event = useKioskState((state) => state.event?.id);
  const [turnedTo, setTurnedTo] = useState<number>();
  const around = turnedTo === undefined ? markedId : undefined;
  const page = useAnswer({
    type: 'scorePage',
    game,
    event,
    today,
    around,
    from: turnedTo ?? 0,
    count: PAGE_LENGTH,
  })?.page;
  return {
    page,
    turn(pages) {
      const from = turnedTo ?? page?.from ?? 0;
      const last = Math.max(from, (page?.total ?? 0) - PAGE_LENGTH);
      const wanted = clamp(from + pages * PAGE_LENGTH, 0, last);
      if (wanted !== from) setTurnedTo(wanted);
      return wanted !== from;
    },
  };
}
