import type { Options } from '../../kit/game.ts';
import type { Choice, GameModule } from '../../kit/view/module.ts';
import { minimaxMove } from '../ai/minimax.ts';
import { DEFAULT_LEVEL, levelLabel, LEVELS } from '../levels.ts';
import { connect4, type Event, type State, turnOf } from '../rules.ts';
import { Board } from './Board.tsx';
import { play } from './play.tsx';

const isSolo = ({ players }: Options): boolean => players !== '2';

function twoWays(key: string, label: string, labels: Record<string, string>): Choice {
  return { key, label, values: Object.entries(labels).map(([value, text]) => ({ value, label: text })) };
}

const choices: Choice[] = [
  twoWays('players', 'Players', { 1: '1', 2: '2' }),
  {
    key: 'level',
    label: 'Level',
    values: LEVELS.map((level) => ({ value: level, label: levelLabel(level) })),
    initial: DEFAULT_LEVEL,
    isDifficulty: true,
    shownWhen: isSolo,
  },
  { ...twoWays('first', 'First move', { yellow: 'You', red: 'Computer' }), shownWhen: isSolo },
  {
    ...twoWays('first', 'First move', { yellow: 'Yellow', red: 'Red' }),
    shownWhen: (options) => !isSolo(options),
  },
  twoWays('coach', 'Coach', { off: 'Off', on: 'On (no score)' }),
];

const game: GameModule<State, Event> = {
  rules: connect4,
  choices,
  resumable: true,
  selfTest: () => import('./self-test.ts'),
  play,
  demo: {
    options: { players: '2' },
    ticksPerEvent: 36,
    bot(state, random) {
      // A random opening, so that no two games are alike, and uneven players, so that most end in a win.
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
