import type { PlayerNumber } from '../../../firmware-protocol/action.ts';
import type { GameModule } from '../../kit/view/module.ts';
import { demoBot } from '../bot.ts';
import type { SumoEvent } from '../events.ts';
import { MUSIC } from '../music.ts';
import { sumo } from '../rules.ts';
import type { SumoState } from '../state.ts';
import { words } from '../words.ts';
import { playSumo } from './play.tsx';
import { Ring } from './Ring.tsx';
import { SOUNDS } from './sounds.ts';

const sumoModule: GameModule<SumoState, SumoEvent, PlayerNumber> = {
  rules: sumo,
  players: 4,
  tilt: 'both',
  levelsAtStart: true,
  sounds: SOUNDS,
  music: MUSIC,
  choices: [
    {
      key: 'marbles',
      label: words('marbles'),
      icon: 'players',
      initial: '4',
      values: ['2', '3', '4'].map((value) => ({ value, label: value })),
    },
    {
      key: 'bots',
      label: words('bots'),
      icon: 'robot',
      isDifficulty: true,
      values: (['gentle', 'keen', 'fierce'] as const).map((value) => ({ value, label: words(value) })),
    },
  ],
  play: playSumo,
  demo: {
    options: { lobby: 'skip' },
    ticksPerEvent: 1,
    bot: demoBot,
    view: (run, cabinet) => <Ring run={run} cabinet={cabinet} />,
  },
};

export default sumoModule;
