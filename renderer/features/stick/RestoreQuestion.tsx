import type { ReactNode } from 'react';
import { currentTranslator, say } from '../../../apps/kit/say.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import type { BackupSummary, StickState } from '../../../electron/ipc/stick.ts';
import { Rows, useRows } from '../../ui/Rows.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useListControls } from '../../ui/use-list-controls.ts';
import { uiWords } from '../../ui/words.ts';
import { PullNote } from './JobScreen.tsx';
import { words } from './words.ts';

const COUNTED = ['scores', 'events', 'tournaments', 'ownFiles'] as const;

interface RestoreQuestionProps {
  summary: BackupSummary;
  stick: StickState | undefined;
  restore(): void;
  back(): void;
}

/** Shows what a backup holds. The harmless answer comes first. */
export function RestoreQuestion({ summary, stick, restore, back }: RestoreQuestionProps): ReactNode {
  const list = useRows([
    { label: uiWords('goBack'), icon: 'back', run: back },
    { label: words('question.yes'), icon: 'yes', run: restore, isCostly: true },
  ]);
  useListControls(list.press, back);
  const made = currentTranslator().date(new Date(summary.made), { dateStyle: 'long', timeStyle: 'short' });
  return (
    <Screen
      className="centred stick-question"
      title={words('question')}
      hints={[...list.hints, { control: 'b', label: uiWords('back') }]}
    >
      <div className="panel stick-holds">
        <h2>{made}</h2>
        <dl>
          {COUNTED.map((kind) => (
            <div key={kind}>
              <dt>{say(words(`holds.${kind}`))}</dt>
              <dd>{formatScore(summary[kind])}</dd>
            </div>
          ))}
        </dl>
        <p>{say(words(summary.hasConfig ? 'holds.config' : 'holds.settings'))}</p>
      </div>
      <p className="screen-note">{say(words('question.note'))}</p>
      <PullNote stick={stick} />
      <Rows list={list} />
    </Screen>
  );
}
