import type { Control, PlayerNumber } from '../../firmware-protocol/action.ts';
import type { DriverConfigs } from '../bridge/drivers/index.ts';
import type { EventRules } from '../ipc/event.ts';
import { DEFAULT_MOUNTING } from '../ipc/mounting.ts';
import type { KeyboardLayout, PadMapping, PinBinding, TiltSetting } from '../ipc/setup.ts';

/** What the file says, over the defaults. What the wizard can learn stays unset unless the file sets it. */
export interface Config {
  controls?: Control[];
  /** `auto` is on only for a box with no joystick. */
  tiltMenus: boolean | 'auto';
  /** Whether the shell may draw with the GPU. */
  gpu: boolean;
  shell: 'auto' | 'electron' | 'chromium';
  /** `auto`, or a connector's name or its beginning. */
  screen: string;
  /** A language's tag, or null if the operator's menu chooses. */
  language: string | null;
  /** `auto`, `hdmi`, `jack`, `usb` or an ALSA card's name, in lower case. */
  soundOutput: string;
  /** The folder of tile pictures, as an absolute path. */
  skins: string | null;
  drivers: DriverConfigs;
  pins: Partial<Record<PlayerNumber, PinBinding[]>>;
  tilt: Record<PlayerNumber, Partial<Omit<TiltSetting, 'neutral'>>>;
  pads: PadMapping[];
  keyboardLayout?: KeyboardLayout;
  /** A name switches the event on. */
  event: Partial<EventRules>;
}

export const DEFAULT_CONTROLS: Control[] = ['up', 'down', 'left', 'right', 'a', 'b', 'start'];

export const DEFAULT_TILT: TiltSetting = {
  mounting: DEFAULT_MOUNTING,
  neutral: null,
  fullTiltDegrees: 30,
  deadZoneDegrees: 2,
};
