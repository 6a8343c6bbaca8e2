import type { Text } from '../../kit/text.ts';
import type { Hint } from '../../kit/view/cabinet.ts';
import { isScoreAtStake, type State } from '../rules.ts';
import { words } from '../words.ts';
import type { ScreenState } from './view-state.ts';

const PLAYING: Hint<Text>[] = [
  { control: 'leftRight', label: words('aim') },
  { control: 'a', label: words('drop') },
];
const WITH_HELP: Hint<Text>[] = [
  ...PLAYING,
  { control: 'up', label: words('hint') },
  { control: 'b', label: words('undo') },
];
const ON_A_BOARD: Hint<Text>[] = [...PLAYING, { control: 'difficulty', label: words('fixColours') }];
/** A board's own box has no joystick. The button comes first, since a box that lacks it leaves its hint out. */
const FIXING: Hint<Text>[] = [
  { control: 'difficulty', label: words('takeBack') },
  { control: 'up', label: words('takeBack') },
  { control: 'b', label: words('cancelFix') },
];

/** The hint bar. While help would cost the score, only the pause menu offers it, where there is room to say so. */
export function hintsFor(
  state: State,
  { hasSensors, boardPrompt }: ScreenState,
  forbidsHelp = false,
): readonly Hint<Text>[] {
  if (boardPrompt === 'fixing') return FIXING;
  if (hasSensors && !state.againstComputer) return ON_A_BOARD;
  return forbidsHelp || isScoreAtStake(state) ? PLAYING : WITH_HELP;
}
