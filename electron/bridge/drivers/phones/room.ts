// The phones that have joined: it hears their reports, notices their silence, and gives out the seats.
import type { PlayerNumber } from '../../../../firmware-protocol/action.ts';
import type { PhoneReport, PhoneView } from '../../../ipc/phone-wire.ts';
import type { PhoneNews, PhoneScreen, PhoneStatus } from '../../../ipc/phones.ts';
import { type Controls, openControls } from './controls.ts';
import { type Allowance, createAllowance } from '../../allowance.ts';
import { LIMITS } from './limits.ts';
import type { Peer } from './peers.ts';
import { planSeats, queueOf, seatedOf, type Sitter } from './seats.ts';
import type { PhoneOutlet } from './types.ts';

const TICK_MS = 100;
/** How long a phone may be silent before it is away, loses its seat, and loses its place in the queue. */
export const SILENCE_MS = { seated: 800, waiting: 3000, seat: 60_000, place: 300_000 };
/** For this long, no new phone may join from the address of one that was removed. */
export const BAN_MS = 600_000;

interface Phone extends Sitter {
  id: string;
  number: number;
  peer: Sender;
  count: number;
  /** Counted rather than read from a clock, so that a busy host does not take its own delay for silence. */
  silentMs: number;
  mayPress: Allowance;
  buzz: { count: number; ms: number };
  /** Set while it has a seat and is there. */
  controls?: Controls;
}

type Sender = Pick<Peer, 'address' | 'isExempt' | 'mayChange'>;

export interface Room {
  hear(report: PhoneReport, from: Sender): PhoneView;
  tell(news: PhoneNews): void;
  remove(number: number): void;
  list(): PhoneStatus[];
  language(): string;
  /** Sends every phone away, and forgets who was removed. */
  clear(): void;
  close(): void;
}

export function openRoom(
  outlet: Pick<PhoneOutlet, 'action' | 'initials' | 'language'>,
  onChange: () => void,
  limits = LIMITS,
): Room {
  /** The queue is in this order. */
  let line: Phone[] = [];
  let bans: { id: string; address: string; leftMs: number }[] = [];
  let screen: PhoneScreen | undefined;
  let joined = 0;
  const language = (): string => screen?.language ?? outlet.language();

  function letGo(phone: Phone): void {
    phone.controls?.close();
    phone.controls = undefined;
  }

  function settle(movesUp = screen?.movesUp ?? false): void {
    const plan = planSeats(line, movesUp);
    // A seat is let go of before its next holder takes it.
    for (const phone of line) if (phone.isAway || plan.get(phone) !== phone.player) letGo(phone);
    for (const [phone, player] of plan) {
      // It reports slowly until it has heard that it has a seat, and gets its controls with that report.
      if (phone.player === undefined) phone.silentMs = -SILENCE_MS.waiting;
      Object.assign(phone, { player, formerPlayer: undefined });
    }
    onChange();
  }

  function drop(some: Phone[]): void {
    some.forEach(letGo);
    line = line.filter((phone) => !some.includes(phone));
    settle();
  }

  function sendToBack(some: Phone[]): void {
    for (const phone of some) {
      letGo(phone);
      phone.player = undefined;
    }
    line = [...line.filter((phone) => !some.includes(phone)), ...some];
  }

  function tick(): void {
    bans = bans.filter((ban) => (ban.leftMs -= TICK_MS) > 0);
    for (const phone of line) {
      const silentMs = (phone.silentMs += TICK_MS);
      if (silentMs >= SILENCE_MS.place) drop([phone]);
      else if (phone.player && silentMs >= SILENCE_MS.seat) {
        phone.formerPlayer = phone.player;
        sendToBack([phone]);
        settle();
      } else if (!phone.isAway && silentMs >= SILENCE_MS[phone.player ? 'seated' : 'waiting']) {
        phone.isAway = true;
        settle();
      }
    }
  }

  function admit({ id, formerId, leaving }: PhoneReport, peer: Sender): Phone | 'removed' | 'full' | 'gone' {
    const isBanned = bans.some(
      (ban) => ban.id === id || ban.id === formerId || (ban.address === peer.address && !peer.isExempt),
    );
    if (isBanned) return 'removed';
    if (leaving) return 'gone';
    const former = line.find((phone) => phone.id === formerId && phone.isAway);
    if (former) return Object.assign(former, { id, count: 0 });
    const neighbours = peer.isExempt ? [] : line.filter((phone) => phone.peer.address === peer.address);
    if (line.length >= limits.phones || neighbours.length >= limits.phonesPerAddress) return 'full';
    if (!peer.mayChange()) return 'full';
    const mayPress = createAllowance(limits.pressesPerPhone);
    const fresh = { count: 0, silentMs: 0, isAway: false, buzz: { count: 0, ms: 0 } };
    const phone: Phone = { id, number: ++joined, peer, mayPress, ...fresh };
    line.push(phone);
    settle();
    return phone;
  }

  function take(phone: Phone, report: PhoneReport, peer: Sender): void {
    const isAway = report.leaving !== undefined;
    if (phone.isAway && (isAway || !peer.mayChange())) return;
    if (isAway !== phone.isAway) {
      phone.isAway = isAway;
      settle();
    }
    Object.assign(phone, { peer, count: report.count, silentMs: 0 });
    if (isAway || !phone.player) return;
    phone.controls ??= openControls(`phone ${phone.number}`, phone.player, phone.mayPress, outlet.action);
    phone.controls.take(report);
    if (report.initials && peer.mayChange()) outlet.initials?.(phone.player, report.initials);
  }

  function viewOf(phone: Phone): PhoneView {
    const { number, player, buzz } = phone;
    const queue = queueOf(line).filter((other) => other === phone || !other.formerPlayer || !other.isAway);
    const shared = { language: language(), number, waiting: queue.length };
    if (!player) return { ...shared, status: 'waiting', place: queue.indexOf(phone) + 1 };
    const pause = screen?.pauses[player - 1] ?? undefined;
    return { ...shared, status: 'seated', player, buzz, pad: screen?.pad, pause };
  }

  const inSeats = (players: PlayerNumber[]): Phone[] =>
    seatedOf(line).filter(({ player }) => player && players.includes(player));
  const timer = setInterval(tick, TICK_MS);

  return {
    language,
    hear(report, peer) {
      const phone = line.find(({ id }) => id === report.id) ?? admit(report, peer);
      if (typeof phone === 'string') return { language: language(), status: phone };
      if (report.leaving === 'gone') {
        drop([phone]);
        return { language: language(), status: 'gone' };
      }
      if (report.count === 0 || report.count > phone.count) take(phone, report, peer);
      return viewOf(phone);
    },
    tell(news) {
      if (news.kind === 'buzz') {
        for (const phone of inSeats([news.player])) phone.buzz = { count: phone.buzz.count + 1, ms: news.ms };
      } else if (news.kind === 'turnOver') {
        sendToBack(inSeats(news.players));
        settle(true);
      } else {
        const startsMovingUp = news.screen.movesUp && !screen?.movesUp;
        screen = news.screen;
        if (startsMovingUp) settle();
      }
    },
    remove(number) {
      const removed = line.filter((phone) => phone.number === number);
      bans.push(...removed.map(({ id, peer }) => ({ id, address: peer.address, leftMs: BAN_MS })));
      drop(removed);
    },
    list: () =>
      [
        ...seatedOf(line),
        ...queueOf(line).filter(({ formerPlayer, isAway }) => !formerPlayer || !isAway),
      ].map(({ number, player, isAway }) => ({ number, ...(player && { player }), isAway })),
    clear() {
      bans = [];
      drop(line);
    },
    close() {
      clearInterval(timer);
      drop(line);
    },
  };
}
