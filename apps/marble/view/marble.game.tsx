import { type ReactNode, useEffect, useMemo } from 'react';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { GameModule } from '../../kit/view/module.ts';
import { createPlayer, DEMO_PLAYER } from '../bot/human-bot.ts';
import { MUSIC } from '../music.ts';
import { marble, type MarbleState } from '../rules.ts';
import type { MarbleEvent } from '../steering.ts';
import { words } from '../words.ts';
import { playArcade } from './arcade.tsx';
import { Field } from './Field.tsx';
import type { MarbleRun, Show } from './painter.ts';
import { SOUNDS } from './sounds.ts';
import { playTrial } from './trial.tsx';

/** The board leans by the tilt that the bot or the replay is playing with. */
function Demo({ run, cabinet }: { run: MarbleRun; cabinet: Cabinet }): ReactNode {
  const show = useMemo((): Show => {
    function lean(): { x: number; y: number } {
      const { x, y } = run.state().board.tilt;
      return show.isTurned ? { x: -y, y: x } : { x, y };
    }
    return { run, lean, isTurned: false, hasHud: false, reducedMotion: cabinet.reducedMotion, cues: [] };
  }, [run, cabinet]);
  useEffect(() => run.subscribe(() => show.cues.push(...run.state().board.cues)), [run, show]);
  return <Field show={show} cabinet={cabinet} />;
}

const marbleModule: GameModule<MarbleState, MarbleEvent> = {
  rules: marble,
  choices: [
    {
      key: 'mode',
      label: words('mode'),
      icon: 'flag',
      values: [
        { value: 'arcade', label: words('arcade') },
        { value: 'trial', label: words('trial') },
      ],
    },
  ],
  tilt: 'both',
  levelsAtStart: true,
  sounds: SOUNDS,
  music: MUSIC,
  play: (run, cabinet) => (run.state().mode === 'trial' ? playTrial : playArcade)(run, cabinet),
  demo: {
    options: { mode: 'tour' },
    ticksPerEvent: 1,
    bot: createPlayer(DEMO_PLAYER),
    view: (run, cabinet) => <Demo run={run} cabinet={cabinet} />,
  },
};

export default marbleModule;
