import './stick.css';
import { type ReactNode, useEffect } from 'react';
import { say } from '../../../apps/kit/say.ts';
import type { Text } from '../../../apps/kit/text.ts';
import type { Answer } from '../../../electron/ipc/requests.ts';
import type { StickRequest, StickState } from '../../../electron/ipc/stick.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { useKiosk } from '../../ui/context.ts';
import { type ListRow, Rows, useRows } from '../../ui/Rows.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useControls } from '../../ui/use-controls.ts';
import { useMashGuard } from '../../ui/use-mash-guard.ts';
import { uiWords } from '../../ui/words.ts';
import { StickPicture } from './StickPicture.tsx';
import type { Job } from './use-job.ts';
import { words } from './words.ts';

const usesStick = (request: StickRequest): boolean =>
  ('to' in request && request.to === 'stick') || ('from' in request && request.from === 'stick');

export function PullNote({ stick }: { stick: StickState | undefined }): ReactNode {
  return stick && <p className="stick-advice">{say(words(stick))}</p>;
}

/** It takes no press, since the work cannot be called off. */
function Working({ request }: Job): ReactNode {
  useControls({ press: () => undefined });
  const doing = 'to' in request ? 'saving' : 'from' in request ? 'reading' : 'restoring';
  return (
    <Screen className="centred stick-job" title={words(doing)} hints={[]}>
      <StickPicture mood="busy" isCard={!usesStick(request)} />
      <p className="stick-message">{say(words(usesStick(request) ? 'leaveIn' : 'leaveOn'))}</p>
    </Screen>
  );
}

interface OutcomeProps {
  request: StickRequest;
  answer: Answer;
  again(): void;
  back(): void;
}

function Outcome({ request, answer, again, back }: OutcomeProps): ReactNode {
  const { sound } = useKiosk();
  const { refusal, caveat, savedAs, stick } = answer;
  // Whoever kept pressing while they waited must still get to read this.
  const isListening = useMashGuard();
  const whenListening = (run: () => void) => () => isListening && run();
  const row: ListRow = refusal
    ? { label: words('again'), icon: 'restart', run: whenListening(again) }
    : { label: uiWords('done'), icon: 'yes', run: whenListening(back) };
  const list = useRows([row]);
  useControls({
    press(control) {
      if (!isListening) return;
      if (control !== 'b') return list.press(control);
      sound(SOUNDS.back);
      back();
    },
  });
  useEffect(() => sound(refusal ? SOUNDS.refuse : SOUNDS.confirm), [sound, refusal]);

  const isSave = 'to' in request;
  const titles = isSave ? (['saved', 'notSaved'] as const) : (['restored', 'notRestored'] as const);
  const message: Text = refusal ?? caveat ?? savedAs ?? words('restored.note');
  return (
    <Screen
      className="centred stick-job"
      title={words(titles[refusal ? 1 : 0])}
      hints={[...list.hints, { control: 'b', label: uiWords('back') }]}
    >
      <StickPicture mood={refusal ? 'bad' : 'good'} isCard={!usesStick(request)} />
      <p className="stick-message" role="status" data-listening={isListening}>
        {say(message)}
      </p>
      <PullNote stick={stick} />
      {savedAs && !usesStick(request) && <p className="stick-advice">{say(words('onCard'))}</p>}
      <Rows list={list} />
    </Screen>
  );
}

/** Shows a job while it runs, and then how it ended. */
export function JobScreen({
  job,
  again,
  back,
}: { job: Job } & Pick<OutcomeProps, 'again' | 'back'>): ReactNode {
  const { request, answer } = job;
  return answer ? <Outcome {...{ request, answer, again, back }} /> : <Working request={request} />;
}
