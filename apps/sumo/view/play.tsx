import type { PlayerNumber } from '../../../firmware-protocol/action.ts';
import type { Run } from '../../kit/run.ts';
import { sayOnLcd } from '../../kit/say.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Play } from '../../kit/view/module.ts';
import { words } from '../words.ts';
import { peopleOf, type SumoState } from '../state.ts';
import { type Announcement, announcementOf, CARRY_ON, TIP_MS, WAITING } from './announcements.ts';
import { createControls } from './controls.ts';
import { createFingers } from './fingers.ts';
import { rematchOptions, takeKeptSeats } from './rematch.ts';
import { Ring } from './Ring.tsx';
import { rumble } from './rumble.ts';
import { createSounds } from './sounds.ts';

/** The score, or in a match each seat's rounds, for the box's small display. */
const standingOf = ({ mode, score, seats }: SumoState): string =>
  mode === 'ladder' ? String(score) : seats.flatMap((seat) => (seat ? [seat.wins] : [])).join('-');

export function playSumo(run: Run<SumoState>, cabinet: Cabinet): Play<PlayerNumber> {
  const controls = createControls(cabinet);
  const fingers = createFingers(controls);
  const makeSounds = createSounds(cabinet);
  let announcement: Announcement = WAITING;
  let isByTouch = false;
  takeKeptSeats(run.options, controls, fingers);

  const showStanding = (): void =>
    cabinet.output({ kind: 'text', lines: [standingOf(run.state()), sayOnLcd(words('title'))] });

  function tick(): void {
    const before = run.state();
    const hasMoved = run.send(controls.read(before));
    const state = run.state();
    makeSounds(before, state);
    if (!hasMoved) {
      // Nobody is at the controls, so the rules stand still.
      announcement = before.phase === 'lobby' ? WAITING : CARRY_ON;
      return;
    }
    announcement =
      announcementOf(before, state, isByTouch) ?? (announcement === CARRY_ON ? {} : announcement);
    rumble(cabinet, state);
    const toBeat = cabinet.record?.score ?? Infinity;
    if (before.score <= toBeat && state.score > toBeat) cabinet.celebrate(words('newRecord'));
    if (state.phase !== before.phase) showStanding();
  }

  cabinet.setHints([
    { control: 'tilt', label: words('roll') },
    { control: 'a', label: words('dash') },
  ]);
  showStanding();
  return {
    view: <Ring run={run} cabinet={cabinet} announcement={() => announcement} fingers={fingers} />,
    tick,
    press(control, player) {
      const state = run.state();
      const isTooLate = state.mode === 'ladder' && state.score > 0 && !peopleOf(state).includes(player - 1);
      if (isTooLate && controls.isPresent(peopleOf(state)[0] ?? 0))
        announcement = { tip: words('nextGame', { player }), tipMs: TIP_MS };
      else controls.press(control, player);
    },
    playerLeft: controls.leave,
    options: () => rematchOptions(run.options, run.state(), controls, fingers),
    touchArea(x, y) {
      isByTouch = true;
      return fingers.areaAt(run.state(), x, y);
    },
  };
}
