import { TICKS_PER_SECOND } from '../../kit/game.ts';
import type { Run } from '../../kit/run.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { GameModule, Play } from '../../kit/view/module.ts';
import { flappyBot } from '../bot.ts';
import { flappy, type FlappyEvent, type FlappyState } from '../rules.ts';
import { words } from '../words.ts';
import { Phone } from './phone.tsx';
import * as sounds from './sounds.ts';

/** After a pause the chip hangs this long, or until a flap, so that the player can find the button. */
const RESUME_TICKS = TICKS_PER_SECOND;

function play(run: Run<FlappyState, FlappyEvent>, cabinet: Cabinet): Play {
  let isFlapWaiting = false;
  let hangingTicks = 0;

  function flap(): void {
    const { phase } = run.state();
    if (phase !== 'ready' && phase !== 'flying') return;
    isFlapWaiting = true;
    hangingTicks = 0;
    cabinet.sound(sounds.FLAP);
  }

  const showScore = (): void =>
    cabinet.output({ kind: 'text', lines: [String(run.state().score), 'Flappy Chip'] });

  function tick(): void {
    if (hangingTicks-- > 0) return;
    const before = run.state();
    run.send(isFlapWaiting ? 'flap' : 'fall');
    isFlapWaiting = false;
    const { phase, score } = run.state();
    if (phase === 'dropping' && before.phase === 'flying') cabinet.sound(sounds.CRASH);
    if (score === before.score) return;
    // A new record gets only a sound, because confetti would hide the tubes.
    const isMilestone = score % 10 === 0 || before.score === cabinet.record?.score;
    cabinet.sound(isMilestone ? sounds.PASS_TEN : sounds.PASS);
    showScore();
  }

  // A frame that comes before the next tick already shows the flap.
  const shownState = (): FlappyState => (isFlapWaiting ? flappy.step(run.state(), 'flap') : run.state());

  cabinet.setHints([{ control: 'a', label: words('flap') }]);
  showScore();
  return {
    view: <Phone cabinet={cabinet} state={shownState} onTouch={flap} />,
    press(control) {
      if (control === 'a' || control === 'up') flap();
    },
    tick,
    setPaused(paused) {
      if (!paused && run.state().phase === 'flying') hangingTicks = RESUME_TICKS;
    },
  };
}

const flappyModule: GameModule<FlappyState, FlappyEvent> = {
  rules: flappy,
  choices: [],
  play,
  demo: {
    options: {},
    ticksPerEvent: 1,
    bot: flappyBot,
    view: (run, cabinet) => <Phone cabinet={cabinet} state={run.state} />,
  },
};

export default flappyModule;
