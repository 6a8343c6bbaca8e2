import type { Options } from '../../kit/game.ts';
import type { Text } from '../../kit/text.ts';
import type { Choice, GameModule } from '../../kit/view/module.ts';
import { kitWords } from '../../kit/words.ts';
import { minimaxMove } from '../ai/minimax.ts';
import { DEFAULT_LEVEL, levelLabel, LEVELS } from '../levels.ts';
import { MUSIC } from '../music.ts';
import { connect4, type Event, type State, turnOf } from '../rules.ts';
import { words } from '../words.ts';
import { Board } from './Board.tsx';
import { play } from './play.tsx';
import { DROP_SOUNDS, SOUNDS } from './sounds.ts';

const isSolo = ({ players }: Options): boolean => players !== '2';

const ICONS = { players: 'players', first: 'flag', coach: 'school' } as const;

function choice(key: keyof typeof ICONS, label: Text, labels: Record<string, Text>): Choice<Text> {
  return {
    key,
    label,
    icon: ICONS[key],
    values: Object.entries(labels).map(([value, text]) => ({ value, label: text })),
  };
}

const choices: Choice<Text>[] = [
  choice('players', words('players'), { 1: '1', 2: '2' }),
  {
    key: 'level',
    label: words('level'),
    icon: 'level',
    values: LEVELS.map((level) => ({ value: level, label: levelLabel(level) })),
    initial: DEFAULT_LEVEL,
    isDifficulty: true,
    shownWhen: isSolo,
  },
  {
    ...choice('first', words('firstMove'), { yellow: words('name.you'), red: words('name.computer') }),
    shownWhen: isSolo,
  },
  {
    ...choice('first', words('firstMove'), { yellow: words('name.yellow'), red: words('name.red') }),
    shownWhen: (options) => !isSolo(options),
  },
  {
    ...choice('coach', words('coach'), { off: kitWords('off'), on: words('coachStopsScore') }),
    isHelp: true,
    shownWhen: isSolo,
  },
  {
    ...choice('coach', words('coach'), { off: kitWords('off'), on: kitWords('on') }),
    isHelp: true,
    shownWhen: (options) => !isSolo(options),
  },
];

const game: GameModule<State, Event> = {
  rules: connect4,
  sounds: [...Object.values(SOUNDS), ...DROP_SOUNDS],
  music: MUSIC,
  choices,
  resumable: true,
  selfTest: () => import('./self-test.ts'),
  play,
  demo: {
    options: { players: '2' },
    ticksPerEvent: 36,
    bot(state, random) {
      // The opening is random so that games differ, and the players are uneven so that most games end in a win.
      const plies = state.position.length < 3 ? 0 : turnOf(state) + 1;
      return `${minimaxMove(state.position, plies, random)}`;
    },
    view: (run, cabinet) => (
      <div className="c4-demo">
        <Board run={run} cabinet={cabinet} />
      </div>
    ),
  },
};

export default game;
