// Words the phone's controls for the screen that the box is showing.
import { titleOf } from '../../../apps/kit/listing.ts';
import { say } from '../../../apps/kit/say.ts';
import type { Text } from '../../../apps/kit/text.ts';
import type { Hint } from '../../../apps/kit/view/cabinet.ts';
import { type Pad, PHONE_CONTROLS, type PhoneControl } from '../../../electron/ipc/phone-wire.ts';
import { DIRECTIONS, isDirection } from '../../../firmware-protocol/action.ts';
import type { KioskState } from '../../state/store.ts';
import { uiWords } from '../../ui/words.ts';

const LONGEST_LABEL = 60;
const GROUPS: Partial<Record<Hint['control'], readonly PhoneControl[]>> = {
  stick: DIRECTIONS,
  leftRight: ['left', 'right'],
  upDown: ['up', 'down'],
};
const STICK: Hint<Text> = { control: 'stick', label: '' };
const PAUSE: Hint<Text> = { control: 'start', label: '' };
const IN_MENUS: Hint<Text>[] = [
  STICK,
  { control: 'a', label: uiWords('ok') },
  { control: 'b', label: uiWords('back') },
];
/** For a game that names none of its controls. */
const UNNAMED: Hint<Text>[] = [STICK, { control: 'a', label: '' }, { control: 'b', label: '' }];

const shown = (text: Text): string => say(text).slice(0, LONGEST_LABEL);

function controlsOf(hints: readonly Hint<Text>[]): Pad['controls'] {
  return PHONE_CONTROLS.flatMap((control) => {
    const own = hints.find((hint) => hint.control === control);
    if (own) return { control, label: shown(own.label) };
    return hints.some((hint) => GROUPS[hint.control]?.includes(control)) ? { control, label: '' } : [];
  });
}

/** How the game in play is steered just now. A dropped-in game says so only by its hints. */
export function tiltOf({ screen, session, gameHints }: KioskState): Pad['tilt'] {
  if (screen !== 'playing' || !session || session.play.steers?.() === false) return 'none';
  return session.traits.tilt ?? (gameHints.some(({ control }) => control === 'tilt') ? 'both' : 'none');
}

export function padOf(state: KioskState): Pick<Pad, 'title' | 'tilt' | 'controls' | 'asksInitials'> {
  const { screen, session, gameHints, catalogue, gameId } = state;
  const game = catalogue.find(({ id }) => id === gameId);
  const shared = { title: game ? shown(titleOf(game)) : '', asksInitials: screen === 'initials' };
  if (screen !== 'playing' || !session) return { ...shared, tilt: 'none', controls: controlsOf(IN_MENUS) };

  const tilt = tiltOf(state);
  const controls = controlsOf([...(gameHints.length > 0 ? gameHints : UNNAMED), PAUSE]);
  // A game offers its joystick as another way to steer, and the phone has no room for both.
  const isSteering = ({ control, label }: Pad['controls'][number]): boolean => isDirection(control) && !label;
  return { ...shared, tilt, controls: controls.filter((one) => tilt === 'none' || !isSteering(one)) };
}
