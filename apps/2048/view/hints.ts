import type { Text } from '../../kit/text.ts';
import type { Hint } from '../../kit/view/cabinet.ts';
import { words } from '../words.ts';

const SLIDE: Hint<Text> = { control: 'stick', label: words('slide') };
const MARKED_AUTOPLAY: Hint<Text> = { control: 'ai', label: words('autoStopsScore') };

/** The hint bar: for each game while its points count, and for both once they have had help. */
export const HINTS = {
  classic: [SLIDE, MARKED_AUTOPLAY],
  p2048: [SLIDE, { control: 'a', label: words('rule') }, MARKED_AUTOPLAY],
  withoutHelp: [SLIDE],
  helped: [
    SLIDE,
    { control: 'a', label: words('hint') },
    { control: 'b', label: words('undo') },
    { control: 'ai', label: words('auto') },
  ],
  autoplay: [
    { control: 'stick', label: words('takeOver') },
    { control: 'a', label: words('nextSpeed') },
    { control: 'ai', label: words('stop') },
  ],
} satisfies Record<string, Hint<Text>[]>;
