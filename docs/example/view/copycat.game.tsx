import type { ReactNode } from 'react';
import type { Run } from '../../kit/run.ts';
import type { GameModule } from '../../kit/view/module.ts';
import { useRunState } from '../../kit/view/use-run.ts';
import { rules, type Side, type State } from '../rules.ts';

function View({ run }: { run: Run<State, Side> }): ReactNode {
  const { wanted, score } = useRunState(run);
  return (
    <div style={{ display: 'grid', placeItems: 'center', height: '100%' }}>
      <p className="sticker figure" data-wanted={wanted}>
        Push {wanted}!
      </p>
      <p className="figure">{score}</p>
    </div>
  );
}

const copycat: GameModule<State, Side> = {
  rules,
  choices: [],
  resumable: true,
  play(run, cabinet) {
    cabinet.setHints([{ control: 'leftRight', label: 'Copy it' }]);
    return {
      view: <View run={run} />,
      press(control) {
        if (rules.isEvent(control) && run.send(control))
          cabinet.sound([{ wave: 'sine', hz: 660, forMs: 80 }]);
      },
    };
  },
  demo: { options: {}, ticksPerEvent: 45, bot: ({ wanted }) => wanted, view: (run) => <View run={run} /> },
};

export default copycat;
