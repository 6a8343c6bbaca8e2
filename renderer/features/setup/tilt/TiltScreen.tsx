import './tilt.css';
import { type ReactNode, useState } from 'react';
import { clamp, wrap } from '../../../../apps/kit/maths.ts';
import { say } from '../../../../apps/kit/say.ts';
import type { Text } from '../../../../apps/kit/text.ts';
import type { TiltReading } from '../../../../electron/ipc/devices.ts';
import { DEAD_ZONE_DEGREES, FULL_TILT_DEGREES } from '../../../../electron/ipc/hardware.ts';
import type { Wiring, WiringPatch } from '../../../../electron/ipc/setup.ts';
import { patchWiring } from '../../../../electron/ipc/wiring.ts';
import { type PlayerNumber, PLAYERS } from '../../../../firmware-protocol/action.ts';
import { useKiosk, useKioskState } from '../../../ui/context.ts';
import { type ListRow, Rows, useRows } from '../../../ui/Rows.tsx';
import { Screen } from '../../../ui/Screen.tsx';
import { useListControls } from '../../../ui/use-list-controls.ts';
import { uiWords } from '../../../ui/words.ts';
import { sensorName } from '../names.ts';
import { PlayerLevel } from '../parts/SpiritLevel.tsx';
import { saveWiring } from '../save.ts';
import { useSensors } from '../use-raw-input.ts';
import { words } from '../words.ts';

const SETTINGS = {
  // More sensitive is fewer degrees.
  fullTiltDegrees: { ...FULL_TILT_DEGREES, stepDegrees: -5 },
  deadZoneDegrees: { ...DEAD_ZONE_DEGREES, stepDegrees: 1 },
};
type Setting = keyof typeof SETTINGS;

/** From 0, the least sensitive, to 10. */
const sensitivityOf = (fullTiltDegrees: number): number =>
  Math.round((fullTiltDegrees - FULL_TILT_DEGREES.highest) / SETTINGS.fullTiltDegrees.stepDegrees);

const stepPlayer = (player: PlayerNumber, step: number): PlayerNumber =>
  PLAYERS[wrap(player - 1 + step, PLAYERS.length)] ?? 1;

/** The wiring with the changes that are still on their way, so that a second press builds on the first. */
function useWiring(): [Wiring, (patch: WiringPatch) => void] {
  const kiosk = useKiosk();
  const stored = useKioskState(({ box }) => box.wiring);
  const [unanswered, setUnanswered] = useState<WiringPatch[]>([]);
  function change(patch: WiringPatch): void {
    setUnanswered((before) => [...before, patch]);
    void saveWiring(kiosk, patch).then(() =>
      setUnanswered((before) => before.filter((one) => one !== patch)),
    );
  }
  return [unanswered.reduce<Wiring>(patchWiring, stored), change];
}

export function TiltScreen(): ReactNode {
  const kiosk = useKiosk();
  const box = useKioskState((state) => state.box);
  const devices = useKioskState((state) => state.devices);
  const sensors = useSensors();
  const [wiring, change] = useWiring();
  const [player, setPlayer] = useState<PlayerNumber>(1);

  const isFixed = (key: Setting): boolean => box.fixed.tilt[player].includes(key);
  const degreesOf = (key: Setting): number =>
    (isFixed(key) ? undefined : wiring.tilt?.[player]?.[key]) ?? box.tilt[player][key];
  const playerOf = (reading: TiltReading): PlayerNumber =>
    wiring.sensors?.[reading.sensor]?.player ?? reading.player;

  const settingRow = (key: Setting, value: Text): ListRow => ({
    label: words(`tilt.${key}`),
    icon: key === 'fullTiltDegrees' ? 'speed' : 'sliders',
    value,
    change(step) {
      if (isFixed(key)) return kiosk.toast(words(`tilt.fixed.${key}`));
      const { lowest, highest, stepDegrees } = SETTINGS[key];
      change({ tilt: { [player]: { [key]: clamp(degreesOf(key) + step * stepDegrees, lowest, highest) } } });
    },
  });
  const sensorRow = (reading: TiltReading): ListRow => ({
    label: sensorName(reading, devices),
    icon: 'chip',
    value: words('playerShort', { player: playerOf(reading) }),
    change: (step) =>
      change({ sensors: { [reading.sensor]: { player: stepPlayer(playerOf(reading), step) } } }),
  });
  const settingRows: ListRow[] = [
    { label: words('tilt.recentre'), icon: 'target', run: () => kiosk.go('recentre') },
    {
      label: words('tilt.player'),
      icon: 'player',
      value: words('playerShort', { player }),
      change: (step) => setPlayer(stepPlayer(player, step)),
    },
    settingRow('fullTiltDegrees', `${sensitivityOf(degreesOf('fullTiltDegrees'))}`),
    settingRow('deadZoneDegrees', words('tilt.degrees', { degrees: degreesOf('deadZoneDegrees') })),
  ];
  // The sensors come last, so that one which appears moves no other row.
  const list = useRows([...settingRows, ...sensors.map(sensorRow)]);
  const sensor = sensors[list.index - settingRows.length];

  useListControls(list.press, () => kiosk.go('operator'));

  let note: Text = words('tilt.fullSpeed', { degrees: degreesOf('fullTiltDegrees') });
  if (sensor) note = words('tilt.steers', { name: sensorName(sensor, devices), player: playerOf(sensor) });
  if (sensors.length === 0) note = words('tilt.noSensor');
  return (
    <Screen title={words('tilt.title')} hints={[...list.hints, { control: 'b', label: uiWords('back') }]}>
      <div className="tilt-settings">
        <PlayerLevel player={sensor ? playerOf(sensor) : player} />
        <Rows list={list} />
      </div>
      <p className="screen-note">{say(note)}</p>
    </Screen>
  );
}
