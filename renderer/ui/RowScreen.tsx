import type { ReactNode } from 'react';
import { type ListRow, Rows, useRows } from './Rows.tsx';
import { Screen } from './Screen.tsx';
import { say } from '../../apps/kit/say.ts';
import type { Text } from '../../apps/kit/text.ts';
import { useListControls } from './use-list-controls.ts';
import { uiWords } from './words.ts';

interface RowScreenProps {
  title: Text;
  className?: string;
  note?: Text;
  rows: readonly ListRow[];
  firstIndex?: number;
  back(): void;
}

/** A whole screen that is just a list. */
export function RowScreen({
  title,
  className = 'centred',
  note,
  rows,
  firstIndex,
  back,
}: RowScreenProps): ReactNode {
  const list = useRows(rows, firstIndex);
  useListControls(list.press, back);
  return (
    <Screen
      className={className}
      title={title}
      hints={[...list.hints, { control: 'b', label: uiWords('back') }]}
    >
      {note && <p className="screen-note">{say(note)}</p>}
      <Rows list={list} />
    </Screen>
  );
}
