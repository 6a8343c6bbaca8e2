import type { ReactNode } from 'react';
import { RowScreen } from '../parts/RowScreen.tsx';

export interface Question {
  title: string;
  note?: string;
  yes: string;
  run(): void;
}

/** The harmless answer comes first, so that a double press does no harm. */
export function Confirm({ question, back }: { question: Question; back(): void }): ReactNode {
  function agree(): void {
    back();
    question.run();
  }
  const rows = [
    { label: 'No, go back', run: back },
    { label: question.yes, run: agree },
  ];
  return <RowScreen title={question.title} note={question.note} rows={rows} back={back} />;
}
