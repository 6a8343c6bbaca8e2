import './wizard.css';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Box } from '../../../../electron/ipc/setup.ts';
import { PLAYERS } from '../../../../firmware-protocol/action.ts';
import { isEncoder } from '../../../platform/input/key-layouts.ts';
import { SOUNDS } from '../../../platform/sounds.ts';
import { useKiosk, useKioskState } from '../../../ui/context.ts';
import { useControls } from '../../../ui/use-controls.ts';
import { controlName } from '../names.ts';
import { rawInputOf } from '../raw-input.ts';
import { type RawHint, RawHints } from '../RawHints.tsx';
import { saveWiring } from '../save.ts';
import type { Signal } from '../signal.ts';
import { useSignals } from '../use-raw-input.ts';
import { words } from '../words.ts';
import { obstacleOf } from './faults.ts';
import { Question } from './Question.tsx';
import { Review } from './Review.tsx';
import { confirmOf, type Fixed, startWizard, type Wizard } from './state.ts';
import { stepId } from './steps.ts';
import { wiringPatchOf } from './wiring.ts';
import { stepWizard, type WizardEvent } from './wizard.ts';

/** Ticks are counted, not timed, so a stalled page skips no step. */
const TICK_MS = 100;

function fixedOf({ pins, tilt, fixed }: Box): Fixed {
  const players = PLAYERS.filter((player) => fixed.tilt[player].includes('mounting'));
  return {
    pins: pins.filter(({ player }) => fixed.pins[player]),
    mountings: Object.fromEntries(players.map((player) => [player, tilt[player].mounting])),
  };
}

/** What the first hint offers. */
function mainAction(wizard: Wizard): 'skip' | 'save' | 'again' {
  if (wizard.step.kind !== 'review') return 'skip';
  return obstacleOf(wizard) ? 'again' : 'save';
}

/** Esc and Enter run the wizard while it learns other switches. Once it learns keys, they can be learned too. */
function commandOf(signal: Signal, wizard: Wizard, box: Box): WizardEvent | undefined {
  if (
    signal.kind !== 'key' ||
    isEncoder(box.keyboard) ||
    wizard.learned.some((one) => one.signal.kind === 'key')
  )
    return undefined;
  if (signal.code === 'Escape') return { type: 'leave' };
  return signal.code === 'Enter' && wizard.learned.length > 0 ? { type: mainAction(wizard) } : undefined;
}

export function WizardScreen(): ReactNode {
  const kiosk = useKiosk();
  const box = useKioskState((state) => state.box);
  const [wizard, setWizard] = useState(() => startWizard(fixedOf(box)));
  // A burst of signals may come between two renders.
  const latest = useRef(wizard);

  function finish(done: Wizard): void {
    if (done.outcome === 'save') void saveWiring(kiosk, wiringPatchOf(done, box), words('wizard.saved'));
    else kiosk.toast(words('wizard.unchanged'));
    kiosk.sound(done.outcome === 'save' ? SOUNDS.start : SOUNDS.back);
    // On a box that cannot be saved, every hold on the menu opens the wizard, so this is its way to the input test.
    const wasAskedFor = done.idleMs === 0;
    kiosk.go(wasAskedFor && mainAction(done) === 'again' ? 'inputtest' : 'menu');
  }

  function send(event: WizardEvent): void {
    const before = latest.current;
    if (before.outcome) return;
    const after = stepWizard(before, event, rawInputOf(kiosk).sensors.steady());
    latest.current = after;
    setWizard(after);
    const faultOf = ({ faults, step }: Wizard): string => JSON.stringify(faults[stepId(step)] ?? '');
    if (after.outcome) finish(after);
    else if (after.faults[stepId(after.step)] && faultOf(after) !== faultOf(before))
      kiosk.sound(SOUNDS.refuse);
    else if (after.step !== before.step) kiosk.sound(after.idleMs === 0 ? SOUNDS.confirm : SOUNDS.move);
  }

  const tick = useEffectEvent(() => send({ type: 'tick', elapsedMs: TICK_MS }));
  useEffect(() => {
    const timer = setInterval(() => tick(), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  useSignals((signal, pressed) => {
    kiosk.input.reportActivity();
    const command = commandOf(signal, latest.current, box);
    if (!command) send({ type: 'signal', signal, pressed });
    else if (pressed) send(command);
  });
  // Mapped presses mean nothing here, since the mapping is what is being learned.
  useControls({ press: () => undefined });

  const { step } = wizard;
  const action = mainAction(wizard);
  const confirm = confirmOf(wizard);
  const confirms = confirm && (step.kind === 'learn' || step.kind === 'review');
  const hints: RawHint[] = [
    {
      keyName:
        action === 'again'
          ? words('wizard.any')
          : confirms
            ? controlName(confirm.control)
            : words('wizard.wait'),
      label: words(`wizard.${action}`),
      run: () => send({ type: action }),
    },
    {
      keyName: words('test.holdAny'),
      label: words(action === 'again' ? 'test.title' : 'wizard.leave'),
      run: () => send({ type: 'leave' }),
    },
  ];
  return (
    <div className="screen">
      <main className="screen-body wizard">
        {step.kind === 'review' ? (
          <Review wizard={wizard} askAgain={() => send({ type: 'again' })} />
        ) : (
          <Question wizard={wizard} step={step} />
        )}
      </main>
      <RawHints hints={hints} />
    </div>
  );
}
