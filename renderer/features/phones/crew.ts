// Follows which phones are playing the game on screen, and what their coming and going means for it.
import type { PhoneStatus } from '../../../electron/ipc/phones.ts';
import type { Action, PlayerNumber } from '../../../firmware-protocol/action.ts';
import { isInGame } from '../../state/screens.ts';
import type { Kiosk } from '../../state/services.ts';
import type { BoxUse } from './box-use.ts';
import { tiltOf } from './pad.ts';
import { words } from './words.ts';

/** A change of tilt this large is somebody playing. */
const MOVED_BY = 0.3;
/** For this long, nobody else's phone can end the game of one that has dropped out. */
const GRACE_MS = 20_000;

/** Returns the way to ask for the crew's seats. `onEnd` is given them once the game's last screen is left. */
export function followCrew(
  kiosk: Kiosk,
  box: BoxUse,
  onEnd: (seats: PlayerNumber[]) => void,
): () => PlayerNumber[] {
  const { store, input, games, toast } = kiosk;
  /** By the phones' numbers, since a seat may change hands. */
  let crew: number[] = [];
  const dropped = new Map<number, { seat: PlayerNumber; atMs: number; isGameTold?: boolean }>();
  const restingTilts = new Map<PlayerNumber, { x: number; y: number }>();
  const phones = (): PhoneStatus[] => store.getState().phones?.phones ?? [];
  const seatsOf = (numbers: number[]): PlayerNumber[] =>
    numbers.flatMap((wanted) => phones().find(({ number }) => number === wanted)?.player ?? []);

  function enlist(seat: PlayerNumber | undefined): void {
    const phone = seat && phones().find(({ player }) => player === seat);
    if (phone && !crew.includes(phone.number)) crew.push(phone.number);
  }

  function comeOrGo(seat: PlayerNumber, connected: boolean): void {
    const phone = phones().find(({ player }) => player === seat);
    if (!phone || !isInGame(store.getState().screen)) return;
    if (connected) return void (dropped.delete(phone.number) && toast(words('back', { player: seat })));
    // A game that nobody has touched yet is the first phone's.
    if (crew.length === 0 && !box.hasPlayed() && phones().find(({ isAway }) => !isAway) === phone)
      enlist(seat);
    if (!crew.includes(phone.number)) return;
    dropped.set(phone.number, { seat, atMs: performance.now() });
    if (store.getState().screen !== 'playing') return;
    games.pause();
    toast(words('away', { player: seat }));
  }

  function hasMoved({ player, x, y }: Action & { type: 'tilt' }): boolean {
    const resting = restingTilts.get(player) ?? { x: 0, y: 0 };
    if (Math.hypot(x - resting.x, y - resting.y) <= MOVED_BY) return false;
    restingTilts.set(player, { x, y });
    return true;
  }

  input.phones.onAction((action) => {
    if (action.type === 'device') return action.players?.forEach((seat) => comeOrGo(seat, action.connected));
    if (store.getState().screen !== 'playing') return;
    if (action.type === 'button') enlist(action.player);
    if (action.type !== 'tilt' || !hasMoved(action) || tiltOf(store.getState()) === 'none') return;
    enlist(action.player);
    input.reportActivity();
  });

  store.subscribe(({ screen, session }, before) => {
    if (session && session !== before.session) enlist(input.phones.pressing());
    if (screen === before.screen) return;
    // The game hears of it only if play goes on without them.
    for (const drop of screen === 'playing' ? dropped.values() : []) {
      if (!drop.isGameTold) session?.play.playerLeft?.(drop.seat);
      drop.isGameTold = true;
    }
    if (isInGame(screen) || !isInGame(before.screen)) return;
    const seats = seatsOf(crew);
    crew = [];
    dropped.clear();
    onEnd(seats);
  });

  const isAwaited = (number: number): boolean =>
    performance.now() - (dropped.get(number)?.atMs ?? Infinity) < GRACE_MS;
  return () => seatsOf(crew.filter(isAwaited));
}
