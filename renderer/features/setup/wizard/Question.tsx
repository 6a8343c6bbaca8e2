import type { ReactNode } from 'react';
import { say } from '../../../../apps/kit/say.ts';
import type { Text } from '../../../../apps/kit/text.ts';
import { isDirection, type Tilt } from '../../../../firmware-protocol/action.ts';
import { useKiosk, useKioskState } from '../../../ui/context.ts';
import { controlName, playerControlName, sensorName, signalName } from '../names.ts';
import { Lamps } from '../parts/Lamps.tsx';
import { BoxPicture, ButtonPicture, StickPicture } from '../parts/Pictures.tsx';
import { Prompt } from '../parts/Prompt.tsx';
import { SpiritLevel } from '../parts/SpiritLevel.tsx';
import { rawInputOf } from '../raw-input.ts';
import { isSameSignal } from '../signal.ts';
import { useSensors } from '../use-raw-input.ts';
import { words } from '../words.ts';
import { type AskingStep, confirmOf, learnedFor, type Wizard } from './state.ts';
import { isCheck, planOf, stepId, waitMs } from './steps.ts';
import { GOAL_DEGREES, GOALS, trialDegrees } from './tilt-steps.ts';
import { LEAVE_MS } from './wizard.ts';

/** How far out the spirit level draws its ring, as a part of the ball's reach. */
const RING_AT = 0.75;

interface QuestionProps {
  wizard: Wizard;
  step: AskingStep;
}

function wordsFor({ wizard, step }: QuestionProps): { order: Text; detail?: Text } {
  if (step.kind === 'level') {
    const button = controlName(confirmOf(wizard)?.control ?? 'a');
    return { order: words('ask.level'), detail: words('ask.levelDetail', { button }) };
  }
  if (step.kind === 'tip') {
    if (step.direction === 'right') return { order: words('ask.dip'), detail: words('ask.dipDetail') };
    return { order: words(`ask.tip.${step.direction}`), detail: words('ask.tipDetail') };
  }
  const { control, kind } = step;
  if (isDirection(control)) return { order: words(`ask.${control}`), detail: words('ask.letGo') };
  const order = words('ask.button', { button: controlName(control) });
  return { order, detail: kind === 'learn' ? words(`purpose.${control}`) : undefined };
}

/** While learning it shows what to do. In the check it shows what the box makes of it. */
function Picture({ wizard, step }: QuestionProps): ReactNode {
  const { sensors } = rawInputOf(useKiosk());
  if (step.kind === 'level') return <BoxPicture dipped={false} />;
  if (step.kind === 'tip') {
    if (step.direction === 'right') return <BoxPicture dipped />;
    const scaled = ({ x, y }: Tilt, by: number): Tilt => ({ x: x * by, y: y * by });
    const read = (): Tilt =>
      scaled(trialDegrees(wizard, step.sensor, sensors.steady()), RING_AT / GOAL_DEGREES);
    const goal = scaled(GOALS[step.direction], RING_AT);
    return <SpiritLevel player={step.player} read={read} subscribe={sensors.onSample} goal={goal} />;
  }
  const { player, control } = step;
  if (step.kind === 'learn')
    return isDirection(control) ? <StickPicture direction={control} /> : <ButtonPicture control={control} />;
  const lamps = wizard.learned
    .filter((one) => one.player === player)
    .map((one) => ({
      control: one.control,
      isAsked: one.control === control,
      isHeld: isSameSignal(one.signal, wizard.press?.signal),
      isTested: one === confirmOf(wizard) || wizard.passed.includes(stepId({ ...one, kind: 'check' })),
    }));
  return <Lamps player={player} lamps={lamps} />;
}

/** One mark for each of the player's steps of this sort: answered, skipped, being asked, or still to come. */
function Progress({ wizard, step }: QuestionProps): ReactNode {
  const sortOf = (one: AskingStep): string =>
    isCheck(one) ? 'check' : one.kind === 'learn' ? 'learn' : 'tilt';
  const steps = planOf(wizard, useSensors()).filter(
    (one) => one.player === step.player && sortOf(one) === sortOf(step),
  );
  return (
    <ol className="wizard-progress">
      {steps.map((one) => {
        const isSkipped = one.kind === 'learn' && !learnedFor(wizard, one.player, one.control);
        const past = wizard.passed.includes(stepId(one)) ? (isSkipped ? 'skipped' : 'answered') : '';
        return <li key={stepId(one)} className={past} aria-current={stepId(one) === stepId(step)} />;
      })}
    </ol>
  );
}

function Note({ wizard, step }: QuestionProps): ReactNode {
  const devices = useKioskState((state) => state.devices);
  const isLeaving = (wizard.press?.heldMs ?? 0) >= LEAVE_MS;
  const alert = isLeaving ? words('wizard.letGoToLeave') : wizard.faults[stepId(step)];
  if (alert) {
    return (
      <p className="setup-note setup-fault" role="alert">
        {say(alert)}
      </p>
    );
  }
  const last = wizard.learned.at(-1);
  const isNewPlayer = step.kind === 'learn' && step.player > 1 && step.control === 'a';
  const lines = [
    step.kind === 'learn' &&
      last &&
      words('wizard.learned', { control: playerControlName(last), signal: signalName(last.signal) }),
    step.kind === 'learn' && words(isNewPlayer ? 'wizard.noSuchPlayer' : 'wizard.justWait'),
    step.kind === 'tip' && words('wizard.sensor', { name: sensorName(step, devices) }),
    isCheck(step) && words('wizard.checkNote'),
  ];
  return (
    <p className="setup-note">{lines.map((line, index) => line && <span key={index}>{say(line)}</span>)}</p>
  );
}

export function Question(props: QuestionProps): ReactNode {
  const { wizard, step } = props;
  return (
    <>
      <header className="wizard-header" data-check={isCheck(step)}>
        <span className="sticker">
          {say(words(isCheck(step) ? 'wizard.check' : 'player', { player: step.player }))}
        </span>
        <Progress {...props} />
      </header>
      <Prompt
        key={stepId(step)}
        picture={<Picture {...props} />}
        {...wordsFor(props)}
        isLit={wizard.press !== undefined}
      >
        <div className="wizard-wait" style={{ scale: `${1 - wizard.waitedMs / waitMs(wizard)} 1` }} />
      </Prompt>
      <Note {...props} />
    </>
  );
}
