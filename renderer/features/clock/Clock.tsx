import './clock.css';
import { type ReactNode, useEffect, useState } from 'react';
import { currentTranslator, say } from '../../../apps/kit/say.ts';
import type { ClockRequest, ClockState } from '../../../electron/ipc/clock.ts';
import { useKiosk } from '../../ui/context.ts';
import { type ListRow, Rows, useRows } from '../../ui/Rows.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useListControls } from '../../ui/use-list-controls.ts';
import { uiWords } from '../../ui/words.ts';
import { ChooseZone } from './ChooseZone.tsx';
import { SetTime } from './SetTime.tsx';
import { words } from './words.ts';
import { cityOf } from './zones.ts';

const TICK_MS = 250;

type Page = 'time' | 'zone';

/** The page's own idea of the time, so that a wrong one would show. */
function Face(): ReactNode {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const { date } = currentTranslator();
  return (
    <p className="clock-face">
      <b>{date(now, { timeStyle: 'short' })}</b>
      {date(now, { dateStyle: 'full' })}
    </p>
  );
}

function Overview({ clock, open }: { clock: ClockState | undefined; open(page: Page): void }): ReactNode {
  const { go } = useKiosk();
  const rows: ListRow[] = [];
  if (clock?.canSet) {
    const content = <span className="clock-offset">{cityOf(clock.zone)}</span>;
    rows.push({ label: words('zone'), icon: 'map', content, run: () => open('zone') });
    // The network would set the clock back within minutes.
    if (clock.source !== 'network')
      rows.push({ label: words('set'), icon: 'clock', run: () => open('time') });
  }
  const list = useRows(rows);
  useListControls(list.press, () => go('operator'));
  return (
    <Screen
      className="centred"
      title={words('title')}
      hints={[...(rows.length > 0 ? list.hints : []), { control: 'b', label: uiWords('back') }]}
    >
      <Face />
      {clock && (
        <p className="screen-note">{say(words(`source.${clock.canSet ? clock.source : 'computer'}`))}</p>
      )}
      <Rows list={list} />
    </Screen>
  );
}

export function Clock(): ReactNode {
  const { request, toast } = useKiosk();
  const [clock, setClock] = useState<ClockState>();
  const [page, setPage] = useState<Page>();
  useEffect(() => void request({ type: 'clock' }).then((answer) => setClock(answer.clock)), [request]);
  const close = (): void => setPage(undefined);

  async function change(wanted: ClockRequest): Promise<void> {
    close();
    const answer = await request(wanted);
    if (answer.clock) setClock(answer.clock);
    toast(answer.refusal ?? words('isSet'));
  }

  if (clock && page === 'time') {
    const { revision } = clock;
    return <SetTime set={(time) => void change({ type: 'setTime', revision, time })} back={close} />;
  }
  if (clock && page === 'zone') {
    const choose = (zone: string): void => void change({ type: 'setZone', zone });
    return <ChooseZone zones={clock.zones} current={clock.zone} choose={choose} back={close} />;
  }
  return <Overview clock={clock} open={setPage} />;
}

/** Its row in the operator's menu. */
export const CLOCK_ENTRY = { label: words('title'), icon: 'calendar', screen: 'clock' } as const;
