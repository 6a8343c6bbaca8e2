import './wizard.css';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useKiosk, useKioskState } from '../../../ui/context.ts';
import { useControls } from '../../../ui/use-controls.ts';
import { SOUNDS } from '../../../platform/sounds.ts';
import { feedOf } from '../feed.ts';
import { type OwnHint, OwnHints } from '../OwnHints.tsx';
import { saveWiring } from '../save.ts';
import { CONTROL_NAMES } from '../signal.ts';
import { useSignals } from '../use-feed.ts';
import { obstacleOf } from './faults.ts';
import { Question } from './Question.tsx';
import { Review } from './Review.tsx';
import { cancelOf, confirmOf, startWizard, stepOf, type Wizard } from './state.ts';
import { wiringAfter } from './wiring.ts';
import { stepWizard, type WizardEvent } from './wizard.ts';

/** Ticks are counted, not timed, so a stalled page skips no step. */
const TICK_MS = 100;

export function WizardScreen(): ReactNode {
  const kiosk = useKiosk();
  const box = useKioskState((state) => state.box);
  const [wizard, setWizard] = useState(() =>
    startWizard(box.pins.filter(({ player }) => box.fixed.pins[player])),
  );
  // A burst of signals may come between two renders.
  const latest = useRef(wizard);

  function finish(outcome: Wizard['outcome']): void {
    if (outcome === 'save') saveWiring(kiosk, wiringAfter(latest.current, box.wiring));
    kiosk.sound(outcome === 'save' ? SOUNDS.start : SOUNDS.back);
    kiosk.go('menu');
    kiosk.toast(outcome === 'save' ? 'Controls saved' : 'Nothing was changed');
  }

  function send(event: WizardEvent): void {
    const before = latest.current;
    const after = stepWizard(before, event, feedOf(kiosk).poses.now());
    if (after === before) return;
    latest.current = after;
    setWizard(after);
    if (after.outcome) finish(after.outcome);
    else if (after.index !== before.index)
      kiosk.sound(after.faults === before.faults ? SOUNDS.move : SOUNDS.confirm);
    else if (after.faults !== before.faults) kiosk.sound(SOUNDS.refuse);
  }

  const tick = useEffectEvent(() => send({ type: 'tick', elapsedMs: TICK_MS }));
  useEffect(() => {
    const timer = setInterval(() => tick(), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  useSignals((signal, pressed) => {
    kiosk.input.reportActivity();
    send({ type: 'signal', signal, pressed });
  });

  const step = stepOf(wizard);
  const nameOf = (learned = confirmOf(wizard)): string | undefined =>
    learned && CONTROL_NAMES[learned.control];
  const cancel = { keyName: 'Esc', label: 'Cancel', run: () => finish('cancel') };
  const skip = { keyName: nameOf() ?? 'wait', label: 'Skip', run: () => send({ type: 'skip' }) };
  let hints: OwnHint[] = [step.kind === 'level' ? { ...skip, keyName: 'wait' } : skip, cancel];
  if (step.kind === 'review') {
    const back = cancelOf(wizard);
    hints = obstacleOf(wizard)
      ? [{ ...cancel, keyName: 'any button', label: 'Leave' }]
      : [
          { keyName: skip.keyName, label: 'Save', run: () => finish('save') },
          { ...cancel, keyName: back ? CONTROL_NAMES[back.control] : 'wait' },
        ];
  }

  useControls({
    // Mapped presses mean nothing here: the mapping is what is being learned.
    press: () => undefined,
    key(key, pressed) {
      if (pressed && key === 'Escape') cancel.run();
      else if (pressed && key === 'Enter') hints[0]?.run();
      return true;
    },
  });

  return (
    <div className="screen">
      <main className="screen-body wizard">
        {step.kind === 'review' ? <Review wizard={wizard} /> : <Question wizard={wizard} step={step} />}
      </main>
      <OwnHints hints={hints} />
    </div>
  );
}
