// Lets phones into the page, and keeps their screens in step with the box's.
import { clamp } from '../../../apps/kit/maths.ts';
import { isBlocked } from '../../../electron/ipc/blocklist.ts';
import type { PhoneNews, PhoneScreen } from '../../../electron/ipc/phones.ts';
import { type PlayerNumber, PLAYERS } from '../../../firmware-protocol/action.ts';
import { isOpenToPhones } from '../../state/phone-guard.ts';
import { isInGame } from '../../state/screens.ts';
import type { Kiosk } from '../../state/services.ts';
import type { Session } from '../../state/session.ts';
import { watchBoxUse } from './box-use.ts';
import { followCrew } from './crew.ts';
import { hearingOf, type Scene } from './hearing.ts';
import { padOf } from './pad.ts';

/** The phones' screens follow on a timer, so that wording them never holds up a press. */
const FOLLOW_MS = 100;
/** In an event, the first in line has this long to press something. */
const TURN_PATIENCE_MS = 30_000;
const BUZZ_MS = { gameOver: 250, celebration: 120 };

function sizeOf({ traits, play, request }: Session): 1 | 2 | 4 {
  if (traits.players === 4) return 4;
  return play.isForTwo || request.players?.length === 2 ? 2 : 1;
}

export function startPhones(kiosk: Kiosk): void {
  const { store, input, link } = kiosk;
  const tell = (news: PhoneNews): void => link.send({ type: 'phoneNews', news });
  const box = watchBoxUse(kiosk);
  const crew = followCrew(kiosk, box, (players) => {
    const { event, screen } = store.getState();
    if (event && screen !== 'tournament' && players.length > 0) tell({ kind: 'turnOver', players });
  });
  let levelCount = 0;
  let refused: string | undefined;
  let told = '';
  let idleMs = 0;
  let timer: number | undefined;

  const present = (): PlayerNumber[] =>
    store.getState().phones?.phones.flatMap(({ player, isAway }) => (player && !isAway ? player : [])) ?? [];

  function scene(): Scene {
    const { screen, session, event } = store.getState();
    const isMatch = session?.request.turn?.match !== undefined;
    return {
      isOpen: isOpenToPhones(screen),
      lead: event && !isMatch ? present()[0] : undefined,
      boxPlayers: box.players(),
      game: session && {
        isPlaying: screen === 'playing',
        size: sizeOf(session),
        players: session.request.players,
        crew: crew(),
      },
    };
  }

  /** A phone that was put down must not hold up the queue. */
  function passOverIdleLead({ lead, isOpen, game }: Scene): void {
    const isHoldingUp = isOpen && !game && (store.getState().phones?.phones.length ?? 0) > 1;
    idleMs = isHoldingUp ? idleMs + FOLLOW_MS : 0;
    if (!lead || idleMs < TURN_PATIENCE_MS) return;
    idleMs = 0;
    tell({ kind: 'turnOver', players: [lead] });
  }

  function follow(): void {
    const state = store.getState();
    const now = scene();
    const screen: PhoneScreen = {
      language: state.shownLanguage ?? state.language,
      pad: { ...padOf(state), refused, levelCount },
      pauses: PLAYERS.map((seat) => hearingOf(seat, now)).map((heard) =>
        typeof heard === 'string' ? heard : null,
      ),
      movesUp: state.event !== null && !isInGame(state.screen) && state.screen !== 'tournament',
    };
    if (JSON.stringify(screen) !== told) tell({ kind: 'screen', screen });
    told = JSON.stringify(screen);
    passOverIdleLead(now);
  }

  function followWhileOn(): void {
    const { phones, hostConnected } = store.getState();
    if (phones && hostConnected) return void (timer ??= window.setInterval(follow, FOLLOW_MS));
    clearInterval(timer);
    [timer, told] = [undefined, ''];
  }

  // A game asks for every player's controls several times a tick, and nothing can change in between.
  let cached: Scene | undefined;
  const forget = (): void => void (cached = undefined);
  input.phones.setRoute((seat) => {
    if (!cached) queueMicrotask(forget);
    const heard = hearingOf(seat, (cached ??= scene()));
    return typeof heard === 'number' ? heard : undefined;
  });
  input.onAction(forget);
  input.onActivity(() => (idleMs = 0));
  input.phones.onRumble((player, ms) => tell({ kind: 'buzz', player, ms: clamp(Math.round(ms), 1, 1000) }));
  input.phones.onAction(({ type }) => {
    const { usingKeys, usingPointer } = store.getState();
    if (type === 'button' && (usingKeys || usingPointer))
      store.setState({ usingKeys: false, usingPointer: false });
  });
  link.subscribe((message) => {
    if (message.type !== 'initials') return;
    if (isBlocked(message.initials, store.getState().settings.blockedInitials)) refused = message.initials;
    else input.phones.sign(message.player, message.initials);
  });

  store.subscribe(({ session, screen, celebration }, before) => {
    forget();
    followWhileOn();
    if (session !== before.session && session?.traits.levelsAtStart) levelCount++;
    const isOver = screen === 'gameover' && before.screen === 'playing';
    if (!isOver && (celebration === before.celebration || !celebration)) return;
    for (const player of crew())
      tell({ kind: 'buzz', player, ms: BUZZ_MS[isOver ? 'gameOver' : 'celebration'] });
  });
  followWhileOn();
}
