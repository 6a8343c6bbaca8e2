import { type ReactNode, useState } from 'react';
import { say } from '../../../apps/kit/say.ts';
import { kitWords } from '../../../apps/kit/words.ts';
import type { EventRecord, EventRules } from '../../../electron/ipc/event.ts';
import type { Kiosk } from '../../state/services.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { fairWords } from '../../ui/fair-words.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { turnLimitRow } from '../../ui/turn-limit-row.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { useChange } from '../../ui/use-change.ts';
import { NamePage } from './NamePage.tsx';
import { PrizesPage } from './PrizesPage.tsx';
import { words } from './words.ts';

type Page = 'name' | 'prizes' | 'end';
const ROW_OF: Record<Page, number> = { end: 0, name: 1, prizes: 3 };

const saveRow = (go: Kiosk['go']): ListRow => ({
  label: words('saveResults'),
  icon: 'save',
  run: () => go('saveResults'),
});

function useShowPodium(): (event: EventRecord) => void {
  const { go, store } = useKiosk();
  return (podiumEvent) => {
    store.setState({ podiumEvent });
    go('podium');
  };
}

function RunningEvent({ event }: { event: EventRecord }): ReactNode {
  const { go, input } = useKiosk();
  const change = useChange();
  const showPodium = useShowPodium();
  const [{ page, row }, setPlace] = useState<{ page?: Page; row: number }>({ row: 0 });
  // Shown at once, so that a held stick steps on from what is on the screen.
  const [rules, setRules] = useState<EventRules>(event);
  const open = (wanted: Page): void => setPlace({ page: wanted, row: ROW_OF[wanted] });
  const back = (): void => setPlace({ row });

  function save(changed: Partial<EventRules>): void {
    setRules({ ...rules, ...changed });
    void change({ type: 'changeEvent', event: event.id, rules: changed });
  }

  function end(): void {
    void change({ type: 'endEvent', event: event.id });
    showPodium({ ...event, ...rules });
  }

  if (page === 'name') return <NamePage name={rules.name} save={(name) => save({ name })} back={back} />;
  if (page === 'prizes')
    return <PrizesPage prizes={rules.prizes} save={(prizes) => save({ prizes })} back={back} />;
  if (page === 'end') {
    const question = {
      title: words('end.question'),
      note: words('end.note'),
      yes: words('end.yes'),
      run: end,
    };
    return <Confirm question={question} back={back} />;
  }
  const rows: ListRow[] = [
    {
      label: words('title'),
      icon: 'flag',
      value: kitWords('on'),
      change: () => input.isDoublePress() || open('end'),
    },
    { label: words('name'), icon: 'pencil', run: () => open('name') },
    turnLimitRow(rules.turnSeconds, (turnSeconds) => save({ turnSeconds })),
    { label: fairWords('prizes'), icon: 'medal', run: () => open('prizes') },
    { label: words('podium'), icon: 'trophy', run: () => showPodium({ ...event, ...rules }) },
    saveRow(go),
  ];
  return (
    <RowScreen
      className="centred event-page"
      title={words('title')}
      note={rules.name}
      rows={rows}
      firstIndex={row}
      back={() => go('operator')}
    />
  );
}

/** A name that no earlier event has, since the results are filed under it. */
function freshName(events: readonly EventRecord[]): string {
  const name = say(words('defaultName'));
  const names = [name, ...events.map((_, index) => `${name} ${index + 2}`)];
  return names.find((each) => !events.some((event) => event.name === each)) ?? name;
}

function NoEvent(): ReactNode {
  const { go } = useKiosk();
  const change = useChange();
  const showPodium = useShowPodium();
  const { events = [], suggested } = useAnswer({ type: 'history' })?.history ?? {};
  // A second press before the host has answered asks for the same event, and not for another.
  const [newId] = useState(() => crypto.randomUUID());
  const [listsEarlier, setListsEarlier] = useState(false);
  const [picked, pick] = useState<EventRecord>();

  if (picked) {
    const rows: ListRow[] = [
      { label: words('podium'), icon: 'trophy', run: () => showPodium(picked), isCostly: true },
      {
        label: words('carryOn'),
        icon: 'play',
        run: () => void change({ type: 'startEvent', event: picked.id, rules: picked }),
      },
    ];
    return (
      <RowScreen
        key="one"
        className="centred event-page"
        title={words('title')}
        note={picked.name}
        rows={rows}
        back={() => pick(undefined)}
      />
    );
  }
  if (listsEarlier) {
    const rows = events.map((event): ListRow => ({
      label: event.name,
      icon: 'calendar',
      run: () => pick(event),
      isCostly: true,
    }));
    return (
      <RowScreen
        key="earlier"
        className="centred event-page"
        title={words('earlier')}
        rows={rows}
        back={() => setListsEarlier(false)}
      />
    );
  }

  function start(): void {
    if (suggested)
      void change({ type: 'startEvent', event: newId, rules: { ...suggested, name: freshName(events) } });
  }
  const rows: ListRow[] = [
    { label: words('title'), icon: 'flag', value: kitWords('off'), change: start, isCostly: true },
  ];
  if (events.length > 0) {
    rows.push({ label: words('earlier'), icon: 'calendar', run: () => setListsEarlier(true) }, saveRow(go));
  }
  return (
    <RowScreen
      key="switch"
      title={words('title')}
      note={words('about')}
      rows={rows}
      back={() => go('operator')}
    />
  );
}

/** The operator's page. */
export function EventPage(): ReactNode {
  const event = useKioskState((state) => state.event);
  return event ? <RunningEvent key={event.id} event={event} /> : <NoEvent />;
}
