// Runs a game that is written with the kit, in the page itself.
import { resumeRun, startRun } from '../../apps/kit/run.ts';
import type { Cabinet } from '../../apps/kit/view/cabinet.ts';
import type { GameDefinition, Play } from '../../apps/kit/view/module.ts';
import { withPhysicalBoard } from '../../apps/kit/view/physical-board.ts';
import type { PlayerNumber } from '../../firmware-protocol/action.ts';
import { strongerTilt } from '../platform/input/input-state.ts';
import type { LoadedGame } from '../state/catalogue.ts';
import { createDemo } from './demo.ts';
import type { Poster } from './still.tsx';

export type AnyGameModule = GameDefinition<unknown, string, PlayerNumber>;

/** In a game for two, players 3 and 4 play as 1 and 2, so that no controller is dead. */
const PARTNER = { 1: 3, 2: 4, 3: 1, 4: 2 } as const;

function cabinetForTwo(cabinet: Cabinet): Cabinet {
  return {
    ...cabinet,
    held: (player, control) => cabinet.held(player, control) || cabinet.held(PARTNER[player], control),
    tilt: (player) => strongerTilt(cabinet.tilt(player), cabinet.tilt(PARTNER[player])),
  };
}

/** Each method is bound, because a game's play may be an instance of a class. */
function seated(
  play: Play<PlayerNumber>,
  seatOf: (player: PlayerNumber) => PlayerNumber,
): Play<PlayerNumber> {
  return {
    view: play.view,
    isForTwo: play.isForTwo,
    press: (control, player) => play.press(control, seatOf(player)),
    playerLeft: (player) => play.playerLeft?.(seatOf(player)),
    touchArea: play.touchArea?.bind(play),
    key: play.key?.bind(play),
    tick: play.tick?.bind(play),
    steers: play.steers?.bind(play),
    wantsTipping: play.wantsTipping?.bind(play),
    isAutoplaying: play.isAutoplaying?.bind(play),
    setPaused: play.setPaused?.bind(play),
    rows: play.rows?.bind(play),
    options: play.options?.bind(play),
  };
}

export function loadedGameOf(module: AnyGameModule, poster: Poster): LoadedGame {
  const isForTwo = module.players !== 4;
  const seatOf = (player: PlayerNumber): PlayerNumber => (isForTwo && player > 2 ? PARTNER[player] : player);
  return {
    ...module,
    demo: (seed, cabinet, replay) => createDemo(module, poster, seed, cabinet, replay),
    start(from, cabinet) {
      const run =
        'events' in from ? resumeRun(module.rules, from) : startRun(module.rules, from.seed, from.options);
      const { play, ...board } = withPhysicalBoard(isForTwo ? cabinetForTwo(cabinet) : cabinet, (given) =>
        module.play(run, given),
      );
      return { run, play: { ...seated(play, seatOf), ...board } };
    },
  };
}
