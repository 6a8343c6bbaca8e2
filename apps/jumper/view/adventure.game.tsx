import type { GameModule } from '../../kit/view/module.ts';
import { adventureBot } from '../adventure/bot.ts';
import { isDaily, seedOfDay } from '../adventure/daily.ts';
import { MUSIC } from '../adventure/music.ts';
import { adventure, type AdventureEvent } from '../adventure/rules.ts';
import type { AdventureState } from '../adventure/state.ts';
import { words } from '../adventure/words.ts';
import { Field } from './adventure/field.tsx';
import { playAdventure } from './adventure/play.tsx';
import { SOUNDS } from './adventure/sounds.ts';
import { characterChoice } from './character-choice.tsx';
import { CHARACTER_OPTIONS } from './characters.ts';
import { SOUNDS as CLASSIC_SOUNDS } from './effects.ts';

const adventureModule: GameModule<AdventureState, AdventureEvent> = {
  rules: adventure,
  music: MUSIC,
  sounds: [...new Set([...CLASSIC_SOUNDS, ...SOUNDS])],
  tilt: 'sideways',
  choices: [
    characterChoice(words('choice.character'), CHARACTER_OPTIONS[0]),
    {
      key: 'course',
      icon: 'calendar',
      label: words('choice.course'),
      values: [
        { value: 'new', label: words('course.new') },
        { value: 'daily', label: words('course.daily') },
      ],
    },
  ],
  seedFor(options) {
    const today = new Date();
    return isDaily(options)
      ? seedOfDay(today.getFullYear(), today.getMonth() + 1, today.getDate())
      : undefined;
  },
  play: playAdventure,
  demo: {
    options: {},
    ticksPerEvent: 1,
    bot: adventureBot,
    view: (run, cabinet) => <Field run={run} cabinet={cabinet} />,
  },
};

export default adventureModule;
