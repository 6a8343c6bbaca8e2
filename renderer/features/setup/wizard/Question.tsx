import type { ReactNode } from 'react';
import { type Control, isDirection } from '../../../../firmware-protocol/action.ts';
import { CONTROL_NAMES, controlName, signalName } from '../signal.ts';
import { Picture } from './Picture.tsx';
import { confirmOf, type Wizard } from './state.ts';
import { type AskingStep, STEPS, waitMs } from './steps.ts';

const PURPOSES: Partial<Record<Control, string>> = {
  a: 'The main button, for OK',
  b: 'The button that goes back',
  start: 'The button that pauses',
  reset: 'The button for a fresh game',
  ai: 'The button for autoplay',
  difficulty: 'The Connect 4 level button',
  startstop: 'It starts or stops a game',
  power: 'The button that shuts down',
};

function wordsFor(step: AskingStep, wizard: Wizard): [string, string] {
  if (step.kind === 'dip') return ['Dip the right side', 'and keep it there'];
  if (step.kind === 'level') {
    return ['Hold it how you like', `and press ${CONTROL_NAMES[confirmOf(wizard)?.control ?? 'a']}`];
  }
  if (isDirection(step.control)) return [`Push ${step.control}`, 'and let go'];
  return [`Press ${CONTROL_NAMES[step.control]}`, PURPOSES[step.control] ?? ''];
}

/** One mark for each of the player's steps: answered, skipped, being asked, or still to come. */
function Progress({ wizard, step }: { wizard: Wizard; step: AskingStep }): ReactNode {
  const marks = STEPS.flatMap((other, index) => {
    if (other.kind === 'review' || other.player !== step.player) return [];
    const isAnswered =
      other.kind === 'control'
        ? wizard.learned.some(({ player, control }) => player === other.player && control === other.control)
        : wizard.rests.some(({ player }) => player === other.player);
    const past = isAnswered ? 'answered' : 'skipped';
    return (
      <li key={index} className={index < wizard.index ? past : ''} aria-current={index === wizard.index} />
    );
  });
  return <ol className="wizard-progress">{marks}</ol>;
}

export function Question({ wizard, step }: { wizard: Wizard; step: AskingStep }): ReactNode {
  const [order, detail] = wordsFor(step, wizard);
  const fault = wizard.faults[wizard.index];
  const last = wizard.learned.at(-1);
  return (
    <>
      <header className="wizard-header">
        <span className="sticker">Player {step.player}</span>
        <Progress wizard={wizard} step={step} />
      </header>
      <section key={wizard.index} className="panel wizard-question" data-pressed={wizard.press !== undefined}>
        <Picture step={step} />
        <div>
          <h1>{order}</h1>
          <p>{detail}</p>
        </div>
        <div className="wizard-wait" style={{ scale: `${1 - wizard.waitedMs / waitMs(step)} 1` }} />
      </section>
      {fault ? (
        <p className="setup-note setup-fault" role="alert">
          {fault}
        </p>
      ) : (
        <p className="setup-note">
          {last && `${controlName(last)} is ${signalName(last.signal)}`}
          {last && <br />}
          {step.kind === 'control' && 'No such control? Just wait.'}
        </p>
      )}
    </>
  );
}
