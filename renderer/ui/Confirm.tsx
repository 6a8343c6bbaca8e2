import type { ReactNode } from 'react';
import { RowScreen } from './RowScreen.tsx';
import type { Text } from '../../apps/kit/text.ts';
import { uiWords } from './words.ts';
import type { ListRow } from './Rows.tsx';

export interface Question {
  title: Text;
  note?: Text;
  yes: Text;
  run(): void;
}

/** The harmless answer comes first, so that a double press does no harm. */
export function Confirm({ question, back }: { question: Question; back(): void }): ReactNode {
  function agree(): void {
    back();
    question.run();
  }
  const rows: ListRow[] = [
    { label: uiWords('goBack'), icon: 'back', run: back },
    { label: question.yes, icon: 'yes', run: agree, isCostly: true },
  ];
  return <RowScreen title={question.title} note={question.note} rows={rows} back={back} />;
}
