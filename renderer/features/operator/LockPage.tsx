import { type ReactNode, useState } from 'react';
import type { Direction } from '../../../firmware-protocol/action.ts';
import { useKiosk } from '../../ui/context.ts';
import { CodeEntry } from './CodeEntry.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import type { PageProps } from './SettingsPages.tsx';

const SHORTEST_CODE = 4;

/** The code is asked for twice, since a slip would lock the operator out. */
export function LockPage({ back }: PageProps): ReactNode {
  const { changeSettings, toast } = useKiosk();
  const [first, setFirst] = useState<Direction[]>();
  const [removing, setRemoving] = useState(false);

  function store(operatorCode: Direction[]): void {
    changeSettings({ operatorCode });
    toast(operatorCode.length > 0 ? 'The lock is on.' : 'The lock is off.');
    back();
  }

  function done(code: Direction[]): void {
    setFirst(undefined);
    if (first) {
      if (code.join() === first.join()) store(code);
      else toast('The two codes differ. Start again.');
    } else if (code.length === 0) setRemoving(true);
    else if (code.length < SHORTEST_CODE) toast(`A code needs at least ${SHORTEST_CODE} moves.`);
    else setFirst(code);
  }

  if (removing) {
    const question = { title: 'No lock?', yes: 'Yes, turn it off', run: () => store([]) };
    return <Confirm question={question} back={() => setRemoving(false)} />;
  }
  const note = first ? 'The same again, to be sure' : 'Make 4 to 12 moves, or none for no lock';
  return <CodeEntry title="Lock code" note={note} done={done} back={back} />;
}
