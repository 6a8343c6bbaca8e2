// What the game-over screen offers, the most likely first.
import type { Rank } from '../../state/rank.ts';
import type { Kiosk } from '../../state/services.ts';
import type { Session } from '../../state/session.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { uiWords } from '../../ui/words.ts';
import { words } from './words.ts';

export function resultRows(
  { games, go }: Kiosk,
  session: Session,
  { maySign, wantsInitials }: Rank,
): ListRow[] {
  const { turn } = session.request;
  const leave = (): void => games.quit();
  const sign: ListRow = { label: words('sign'), icon: 'pencil', run: () => go('initials') };
  if (turn?.match) return [{ label: uiWords('next'), icon: 'trophy', run: leave }];
  if (turn) {
    const label = words('tryAgain', { seconds: session.secondsLeft() ?? 0 });
    return [
      ...(session.mayRestart() ? [{ label, icon: 'restart' as const, run: games.restart }] : []),
      ...(maySign ? [sign] : []),
      { label: words('endTurn'), icon: 'players', run: leave },
    ];
  }
  return [
    ...(wantsInitials ? [{ ...sign, label: words('enterInitials') }] : []),
    { label: words('playAgain'), icon: 'restart', run: games.restart },
    ...(session.end() === 'timeUp' ? [] : (session.play.rows?.('gameover') ?? [])),
    ...(maySign && !wantsInitials ? [sign] : []),
    { label: uiWords('menu'), icon: 'home', run: leave },
  ];
}
