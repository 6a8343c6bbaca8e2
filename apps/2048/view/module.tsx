import type { GameModule } from '../../kit/view/module.ts';
import { casualMove } from '../bot.ts';
import { CLASSIC_MUSIC, PUZZLE_MUSIC } from '../music.ts';
import { type Event, MOVE_EVENTS, RULES, type State, type Variant } from '../rules.ts';
import { Grid } from './Grid.tsx';
import { play } from './play.tsx';
import { MERGE_SOUNDS, SOUNDS } from './feedback.ts';

export function moduleFor(variant: Variant): GameModule<State, Event> {
  return {
    rules: RULES[variant],
    sounds: [...Object.values(SOUNDS), ...MERGE_SOUNDS],
    music: variant === 'classic' ? CLASSIC_MUSIC : PUZZLE_MUSIC,
    choices: [],
    resumable: true,
    usesAiButton: true,
    play: (run, cabinet) => play(variant, run, cabinet),
    demo: {
      options: {},
      ticksPerEvent: 18,
      bot: ({ board }) => MOVE_EVENTS[casualMove(board)],
      view: (run, cabinet) => (
        <div className="tile-demo">
          <Grid variant={variant} run={run} cabinet={cabinet} />
        </div>
      ),
    },
  };
}
