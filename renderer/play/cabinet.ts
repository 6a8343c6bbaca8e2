import type { Replay } from '../../apps/kit/replay.ts';
import type { Cabinet } from '../../apps/kit/view/cabinet.ts';
import { LEVEL } from '../platform/input/input-state.ts';
import type { Services } from '../state/services.ts';
import { PLAYERS } from '../../firmware-protocol/action.ts';
import type { LaunchRequest } from '../state/session.ts';
import { rivalsOn } from '../state/rank.ts';
import { hasNoScreen } from '../state/store.ts';
import { assetAccess } from './assets.ts';
import { celebrate } from './celebrate.ts';

const nothing = (): void => undefined;

/** For a game that plays itself: no sound, no input, and nothing stored. */
export function silentCabinet(services: Services, gameId: string, fail: Cabinet['fail']): Cabinet {
  const { store, loop } = services;
  const { skins, settings, screen } = store.getState();
  return {
    sound: nothing,
    hum: () => ({ set: nothing }),
    output: nothing,
    setHints: nothing,
    celebrate: nothing,
    pause: nothing,
    level: nothing,
    fail,
    held: () => false,
    tilt: () => LEVEL,
    onFrame: loop.onFrame,
    preference: () => undefined,
    setPreference: nothing,
    storeReplay: nothing,
    loadReplay: () => Promise.resolve(undefined),
    record: undefined,
    rivals: [],
    ...assetAccess(services, gameId),
    skins,
    reducedMotion: settings.reducedMotion,
    isPreview: screen === 'menu',
  };
}

export function recordOf({ store }: Services, gameId: string): Cabinet['record'] {
  const { scores, records } = store.getState();
  const top = scores[gameId]?.[0];
  return top && { initials: top.initials, score: top.score, replay: records[gameId] };
}

/** Everyone in an event or a tournament starts alike: with no level reached, no prize won and no ghost. */
function forOneTurn(): Partial<Cabinet> {
  const preferences = new Map<string, string>();
  const replays = new Map<string, Replay>();
  return {
    forbidsHelp: true,
    preference: (key) => preferences.get(key),
    setPreference: (key, value) => void preferences.set(key, value),
    storeReplay: (key, replay) => void replays.set(key, replay),
    loadReplay: (key) => Promise.resolve(replays.get(key)),
  };
}

export function liveCabinet(
  services: Services,
  { gameId, players = PLAYERS, turn }: LaunchRequest,
  { pause, fail, record }: Pick<Cabinet, 'pause' | 'fail' | 'record'>,
): Cabinet {
  const { store, link, input, loop } = services;
  return {
    ...silentCabinet(services, gameId, fail),
    isPreview: false,
    sound: services.sound,
    hum: services.hum,
    output: (output) => link.send({ type: 'output', output }),
    hasNoScreen: hasNoScreen(store.getState()),
    setHints: (gameHints) => store.setState({ gameHints }),
    celebrate: (words) => celebrate(services, words),
    pause,
    level: () => link.send({ type: 'level', on: true }),
    held: (player, control) => players.includes(player) && input.inGame.held(player, control),
    tilt: (player) => (players.includes(player) ? input.inGame.tilt(player) : LEVEL),
    rumble: input.phones.rumble,
    onFrame: (draw) =>
      loop.onFrame((blend, elapsedMs) => {
        const { screen, standstill } = store.getState();
        const isRunning = screen === 'playing' && !standstill;
        draw(isRunning ? blend : 1, isRunning || screen === 'gameover' ? elapsedMs : 0);
      }),
    preference: (key) => store.getState().settings.preferences[`${gameId}.${key}`],
    setPreference: (key, value) => void services.changePreference(gameId, key, value),
    storeReplay: (key, replay) =>
      void services
        .request({ type: 'storeReplay', game: gameId, key, replay })
        .then(({ refusal }) => refusal && services.toast(refusal)),
    loadReplay: async (key) => (await services.request({ type: 'loadReplay', game: gameId, key })).replay,
    record,
    rivals: rivalsOn(store.getState().scores[gameId] ?? []),
    ...(turn && forOneTurn()),
  };
}
