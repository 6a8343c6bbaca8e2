import type { Run } from '../../kit/run.ts';
import { sayOnLcd } from '../../kit/say.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { GameModule, Play } from '../../kit/view/module.ts';
import { flappyBot } from '../bot.ts';
import { medalFor } from '../medals.ts';
import { MUSIC } from '../music.ts';
import { flappy, type FlappyEvent, type FlappyState } from '../rules.ts';
import { words } from '../words.ts';
import { Medals } from './Medals.tsx';
import { Phone } from './phone.tsx';
import { SOUNDS } from './sounds.ts';

function play(run: Run<FlappyState, FlappyEvent>, cabinet: Cabinet): Play {
  let isFlapWaiting = false;

  function flap(): void {
    const { phase } = run.state();
    if (phase !== 'ready' && phase !== 'flying') return;
    isFlapWaiting = true;
    cabinet.sound(SOUNDS.flap);
  }

  const showScore = (): void =>
    cabinet.output({ kind: 'text', lines: [String(run.state().score), sayOnLcd(words('title'))] });

  function tick(): void {
    const before = run.state();
    run.send(isFlapWaiting ? 'flap' : 'fall');
    isFlapWaiting = false;
    const { phase, score } = run.state();
    if (phase === 'dropping' && before.phase === 'flying') cabinet.sound(SOUNDS.crash);
    if (score === before.score) return;
    // A new record gets only a sound, because confetti would hide the tubes.
    if (medalFor(score) !== medalFor(before.score)) cabinet.sound(SOUNDS.medal);
    else cabinet.sound(before.score === cabinet.record?.score ? SOUNDS.record : SOUNDS.pass);
    showScore();
  }

  // A frame that comes before the next tick already shows the flap.
  const shownState = (): FlappyState => (isFlapWaiting ? flappy.step(run.state(), 'flap') : run.state());

  cabinet.setHints([{ control: 'a', label: words('flap') }]);
  showScore();
  return {
    view: (
      <Phone cabinet={cabinet} state={shownState} onTouch={flap}>
        <Medals run={run} />
      </Phone>
    ),
    press(control) {
      if (control === 'a' || control === 'up') flap();
    },
    tick,
  };
}

const flappyModule: GameModule<FlappyState, FlappyEvent> = {
  rules: flappy,
  sounds: Object.values(SOUNDS),
  music: MUSIC,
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
