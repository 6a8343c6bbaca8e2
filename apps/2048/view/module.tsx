import type { ReactNode } from 'react';
import type { Run } from '../../kit/run.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { GameModule } from '../../kit/view/module.ts';
import { useRunState } from '../../kit/view/use-run.ts';
import { casualMove } from '../bot.ts';
import { type Event, MOVE_EVENTS, RULES, type State, type Variant } from '../rules.ts';
import { Grid } from './Grid.tsx';
import { play } from './play.tsx';

function Demo({
  variant,
  run,
  cabinet,
}: {
  variant: Variant;
  run: Run<State, Event>;
  cabinet: Cabinet;
}): ReactNode {
  return (
    <div className="tile-demo">
      <Grid variant={variant} state={useRunState(run)} skins={cabinet.skins} animated />
    </div>
  );
}

export function moduleFor(variant: Variant): GameModule<State, Event> {
  return {
    rules: RULES[variant],
    choices: [],
    resumable: true,
    usesAiButton: true,
    play: (run, cabinet) => play(variant, run, cabinet),
    demo: {
      options: {},
      ticksPerEvent: 18,
      bot: ({ board }) => MOVE_EVENTS[casualMove(board)],
      view: (run, cabinet) => <Demo variant={variant} run={run} cabinet={cabinet} />,
    },
  };
}
