// One look at the screens and sound cards. The launcher, the host and `doctor` all decide by it, so they agree.
import type { SoundCard } from '../ipc/outputs.ts';
import type { Place } from './place.ts';
import { findScreens, type Screen, screenNamed } from './screens.ts';
import { cardNamed, findSoundCards } from './sound-cards.ts';

/** Each is `auto` or a name. */
export interface Wishes {
  screen: string;
  /** From the config file, which wins over the operator's menu. */
  sound: string;
  menuSound: string;
}

export interface Choice {
  screens: Screen[];
  screen?: Screen;
  cards: SoundCard[];
  card?: SoundCard;
  /** The names that were asked for and are not there. The automatic choice stands in for them. */
  missing: { screen?: string; sound?: string };
}

export function chooseOutputs({ root, isBox, hasSoundServer }: Place, wishes: Wishes): Choice {
  const screens = findScreens(root);
  const cards = hasSoundServer ? [] : findSoundCards(root);
  const namedScreen = screenNamed(screens, wishes.screen);
  const screen = namedScreen ?? screens[0];
  const sound = wishes.sound === 'auto' ? wishes.menuSound : wishes.sound;
  const namedCard = cardNamed(cards, screen, sound);
  return {
    screens,
    screen,
    cards,
    card: namedCard ?? cardNamed(cards, screen, 'auto'),
    missing: {
      ...(isBox && screen && !namedScreen && { screen: wishes.screen }),
      ...(cards.length > 0 && !namedCard && sound !== 'auto' && { sound }),
    },
  };
}
