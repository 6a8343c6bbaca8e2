import { type ReactNode, useMemo, useState } from 'react';
import { wrap } from '../../../apps/kit/maths.ts';
import { type ListRow, Rows, useRows } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useListControls } from '../../ui/use-list-controls.ts';
import { uiWords } from '../../ui/words.ts';
import { words } from './words.ts';
import { cityOf, regionName, regionOf, timeIn, zonesIn } from './zones.ts';

interface ZoneProps {
  zones: readonly string[];
  current: string;
  choose(zone: string): void;
  back(): void;
}

/** The Americas have some 150 cities, so left and right leap by the first letter. */
function Cities({ zones, current, choose, back }: ZoneProps): ReactNode {
  const [now] = useState(() => new Date());
  const times = useMemo(() => zones.map((zone) => timeIn(zone, now)), [zones, now]);
  const rows = zones.map((zone, at): ListRow => ({
    label: cityOf(zone),
    icon: zone === current ? 'yes' : 'map',
    content: <span className="clock-offset">{times[at]}</span>,
    isCostly: true,
    run: () => choose(zone),
  }));
  const list = useRows(rows, Math.max(0, zones.indexOf(current)));

  function leap(step: number): void {
    const initials = zones.map((zone) => cityOf(zone).charAt(0));
    const letters = [...new Set(initials)];
    const next = letters[wrap(letters.indexOf(initials[list.index] ?? '') + step, letters.length)];
    list.pressOn(wrap(initials.indexOf(next ?? '') - 1, zones.length), 'down');
  }

  useListControls((control) => {
    if (control === 'left' || control === 'right') leap(control === 'left' ? -1 : 1);
    else list.press(control);
  }, back);
  return (
    <Screen
      className="centred"
      title={words('city')}
      hints={[
        { control: 'leftRight', label: words('letter') },
        { control: 'a', label: uiWords('ok') },
        { control: 'b', label: uiWords('back') },
      ]}
    >
      <Rows list={list} />
    </Screen>
  );
}

export function ChooseZone({ zones, current, choose, back }: ZoneProps): ReactNode {
  const [{ region, isOpen }, setPlace] = useState({ region: regionOf(current), isOpen: false });
  const cities = useMemo(() => zonesIn(region, zones), [region, zones]);
  if (isOpen) {
    return (
      <Cities
        zones={cities}
        current={current}
        choose={choose}
        back={() => setPlace({ region, isOpen: false })}
      />
    );
  }
  const regions = [...new Set(zones.map(regionOf))];
  const rows = regions.map((each): ListRow => ({
    label: regionName(each),
    icon: 'map',
    run: () => setPlace({ region: each, isOpen: true }),
  }));
  return (
    <RowScreen
      title={words('region')}
      rows={rows}
      firstIndex={Math.max(0, regions.indexOf(region))}
      back={back}
    />
  );
}
