// The operator's page for phones.
import { type ReactNode, useState } from 'react';
import { say } from '../../../apps/kit/say.ts';
import type { Text } from '../../../apps/kit/text.ts';
import { kitWords } from '../../../apps/kit/words.ts';
import type { PhoneOrder, PhonesState, PhoneStatus } from '../../../electron/ipc/phones.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useChange } from '../../ui/use-change.ts';
import { useControls } from '../../ui/use-controls.ts';
import { uiWords } from '../../ui/words.ts';
import { entryWords } from './entry-words.ts';
import { QrCode, wifiText } from './QrCode.tsx';
import { words } from './words.ts';

type Page = 'list' | 'renew' | 'address' | 'boards' | 'wifi';

interface CodePageProps {
  title: Text;
  code: string;
  lines: Text[];
  back(): void;
}

function CodePage({ title, code, lines, back }: CodePageProps): ReactNode {
  useControls({ press: (control) => (control === 'a' || control === 'b') && back() });
  return (
    <Screen className="phone-code centred" title={title} hints={[{ control: 'b', label: uiWords('back') }]}>
      <QrCode text={code} />
      {lines.map((line) => (
        <p key={say(line)}>{say(line)}</p>
      ))}
    </Screen>
  );
}

function labelOf({ number, player, isAway }: PhoneStatus): Text {
  const label = player ? words('list.seated', { number, player }) : words('list.waiting', { number });
  return isAway ? words('list.away', { label }) : label;
}

function PhoneList({
  phones,
  order,
  back,
}: {
  phones: PhoneStatus[];
  order(order: PhoneOrder): void;
  back(): void;
}): ReactNode {
  // The question names the phone, since the list may shift under the operator's hand.
  const [number, pick] = useState<number>();
  if (number !== undefined) {
    const run = (): void => order({ kind: 'remove', number });
    const question = {
      title: words('remove.question', { number }),
      note: words('remove.note'),
      yes: words('remove.yes'),
      run,
    };
    return <Confirm question={question} back={() => pick(undefined)} />;
  }
  const rows = phones.map((phone): ListRow => ({
    label: labelOf(phone),
    icon: 'bin',
    run: () => pick(phone.number),
  }));
  return (
    <RowScreen
      title={words('list')}
      note={words(rows.length > 0 ? 'list.note' : 'list.none')}
      rows={rows.length > 0 ? rows : [{ label: uiWords('back'), icon: 'back', run: back }]}
      back={back}
    />
  );
}

function noteOf(phones: PhonesState | null): Text | undefined {
  if (!phones) return words('note.off');
  if (phones.hotspot.state === 'failed') return phones.hotspot.problem;
  return phones.problem ?? (phones.isOnAtStart ? words('note.onAtStart') : undefined);
}

export function PhonesPage(): ReactNode {
  const { go } = useKiosk();
  const change = useChange();
  const phones = useKioskState((state) => state.phones);
  const [{ page, index }, setPlace] = useState<{ page?: Page; index: number }>({ index: 0 });
  const order = (wanted: PhoneOrder): void => void change({ type: 'phoneOrder', order: wanted });
  const back = (): void => setPlace({ index });
  const { addresses, hotspot } = phones ?? {};

  if (page === 'list' && phones) return <PhoneList phones={phones.phones} {...{ order, back }} />;
  if (page === 'renew') {
    const run = (): void => order({ kind: 'renew' });
    return (
      <Confirm
        question={{ title: words('renew'), note: words('renew.note'), yes: words('renew.yes'), run }}
        back={back}
      />
    );
  }
  if ((page === 'address' || page === 'boards') && addresses) {
    const address = addresses[page === 'address' ? 'join' : 'boards'];
    return <CodePage title={words(page)} code={address} lines={[address]} back={back} />;
  }
  if (page === 'wifi' && hotspot?.state === 'on') {
    const lines = [hotspot.name, words('wifi.password', { password: hotspot.password })];
    return <CodePage title={words('wifi')} code={wifiText(hotspot)} lines={lines} back={back} />;
  }

  const rows: ListRow[] = [
    {
      label: words('switch'),
      icon: 'phone',
      value: kitWords(phones ? 'on' : 'off'),
      change: () => order({ kind: 'switch', on: !phones }),
    },
  ];
  function addPage(name: Page, icon: ListRow['icon'], label: Text = words(name)): void {
    const place = { page: name, index: rows.length };
    rows.push({ label, icon, run: () => setPlace(place) });
  }
  if (hotspot && hotspot.state !== 'unavailable') {
    const isOn = hotspot.state === 'on';
    rows.push({
      label: words('hotspot'),
      icon: 'wifi',
      value: hotspot.state === 'changing' ? '…' : kitWords(isOn ? 'on' : 'off'),
      change: () => hotspot.state !== 'changing' && order({ kind: 'hotspot', on: !isOn }),
    });
    if (isOn) addPage('wifi', 'lock');
  }
  if (phones && addresses) {
    addPage('list', 'players', words('list.counted', { amount: phones.phones.length }));
    addPage('address', 'grid');
    addPage('boards', 'screen');
    addPage('renew', 'restart');
  }
  return (
    <RowScreen
      title={entryWords('title')}
      note={noteOf(phones)}
      rows={rows}
      firstIndex={index}
      back={() => go('operator')}
    />
  );
}
