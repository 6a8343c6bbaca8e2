import { type ReactNode, useState } from 'react';
import { currentTranslator } from '../../../apps/kit/say.ts';
import type { WallTime } from '../../../electron/ipc/clock.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { stepped, wallTimeOf } from './wall-time.ts';
import { words } from './words.ts';

const FIELDS = ['year', 'month', 'day', 'hour', 'minute'] as const;

function shown(time: WallTime, field: keyof WallTime): string {
  if (field === 'month')
    return currentTranslator().date(new Date(2000, time.month - 1, 15), { month: 'long' });
  return String(time[field]).padStart(field === 'day' ? 1 : 2, '0');
}

export function SetTime({ set, back }: { set(time: WallTime): void; back(): void }): ReactNode {
  const [time, setTime] = useState(() => wallTimeOf(new Date()));
  const rows = FIELDS.map((field): ListRow => ({
    label: words(field),
    icon: field === 'hour' || field === 'minute' ? 'clock' : 'calendar',
    value: shown(time, field),
    change: (step) => setTime((before) => stepped(before, field, step)),
  }));
  rows.push({ label: words('apply'), icon: 'yes', run: () => set(time) });
  return <RowScreen className="centred clock-fields" title={words('title')} rows={rows} back={back} />;
}
