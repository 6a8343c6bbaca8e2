import { type ReactNode, useState } from 'react';
import type { Direction } from '../../../firmware-protocol/action.ts';
import { useKiosk } from '../../ui/context.ts';
import { CodeEntry, LONGEST_CODE } from './CodeEntry.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import type { PageProps } from './SettingsPages.tsx';
import { words } from './words.ts';

const SHORTEST_CODE = 4;

/** The code is asked for twice, since a slip would lock the operator out. */
export function LockPage({ back }: PageProps): ReactNode {
  const { request, store, toast } = useKiosk();
  const [first, setFirst] = useState<Direction[]>();
  const [removing, setRemoving] = useState(false);

  /** Unlike other settings, the lock is not shown as changed until the host says that it is. */
  async function setLock(operatorCode: Direction[]): Promise<void> {
    back();
    if (!store.getState().hostConnected) toast(words('lock.waiting'));
    const { durable, refusal } = await request({ type: 'settings', settings: { operatorCode } });
    if (durable) toast(words(operatorCode.length > 0 ? 'lock.on' : 'lock.off'));
    else toast(refusal ?? words('lock.notStored'));
  }

  function done(code: Direction[]): void {
    setFirst(undefined);
    if (first) {
      if (code.join() === first.join()) void setLock(code);
      else toast(words('lock.differs'));
    } else if (code.length === 0) setRemoving(true);
    else if (code.length < SHORTEST_CODE) toast(words('lock.tooShort', { least: SHORTEST_CODE }));
    else setFirst(code);
  }

  if (removing) {
    const question = { title: words('lock.question'), yes: words('lock.yes'), run: () => void setLock([]) };
    return <Confirm question={question} back={() => setRemoving(false)} />;
  }
  const note = first
    ? words('lock.again')
    : words('lock.prompt', { least: SHORTEST_CODE, most: LONGEST_CODE });
  return <CodeEntry title={words('lockCode')} note={note} done={done} back={back} />;
}
