import './tilt.css';
import { type ReactNode, useState } from 'react';
import { clamp } from '../../../../apps/kit/maths.ts';
import type { Row } from '../../../../apps/kit/view/module.ts';
import { DEAD_ZONE_DEGREES, FULL_TILT_DEGREES } from '../../../../electron/ipc/hardware.ts';
import type { Player } from '../../../../firmware-protocol/action.ts';
import { useKiosk, useKioskState } from '../../../ui/context.ts';
import { useControls } from '../../../ui/use-controls.ts';
import { Rows, useRows } from '../../../ui/Rows.tsx';
import { Screen } from '../../../ui/Screen.tsx';
import { SOUNDS } from '../../../platform/sounds.ts';
import { amendTilt } from '../save.ts';
import { Level } from './Level.tsx';
import type { Text } from '../../../../apps/kit/text.ts';

const SETTINGS = {
  // More sensitive is fewer degrees.
  fullTiltDegrees: { ...FULL_TILT_DEGREES, stepDegrees: -5 },
  deadZoneDegrees: { ...DEAD_ZONE_DEGREES, stepDegrees: 1 },
};
type Setting = keyof typeof SETTINGS;

/** From 0, the least sensitive, to 10. */
const sensitivityOf = (fullTiltDegrees: number): number =>
  Math.round((fullTiltDegrees - FULL_TILT_DEGREES.highest) / SETTINGS.fullTiltDegrees.stepDegrees);

export function TiltScreen(): ReactNode {
  const kiosk = useKiosk();
  const box = useKioskState((state) => state.box);
  const [player, setPlayer] = useState<Player>(1);

  const isFixed = (key: Setting): boolean => box.fixed.tilt[player].includes(key);
  const degreesOf = (key: Setting): number =>
    (isFixed(key) ? undefined : box.wiring.tilt?.[player]?.[key]) ?? box.tilt[player][key];
  const settingRow = (label: string, key: Setting, value: string): Row<Text> => ({
    label,
    value,
    change(step) {
      if (isFixed(key)) return kiosk.toast(`${label} is set in the config file`);
      const { lowest, highest, stepDegrees } = SETTINGS[key];
      amendTilt(kiosk, player, { [key]: clamp(degreesOf(key) + step * stepDegrees, lowest, highest) });
    },
  });

  const list = useRows([
    { label: 'Recentre', run: () => kiosk.go('recentre') },
    settingRow('Sensitivity', 'fullTiltDegrees', `${sensitivityOf(degreesOf('fullTiltDegrees'))}`),
    settingRow('Dead zone', 'deadZoneDegrees', `${degreesOf('deadZoneDegrees')}°`),
    { label: 'Player', value: `${player}`, change: () => setPlayer(player === 1 ? 2 : 1) },
  ]);
  useControls({
    press(control) {
      if (control !== 'b') return list.press(control);
      kiosk.sound(SOUNDS.back);
      kiosk.go('operator');
    },
  });

  return (
    <Screen title="Tilt" hints={[...list.hints, { control: 'b', label: 'Back' }]}>
      <div className="tilt-settings">
        <Level player={player} />
        <Rows list={list} />
      </div>
      <p className="screen-note">Full speed at {degreesOf('fullTiltDegrees')}° of tilt</p>
    </Screen>
  );
}
