import { z } from 'zod';
import type { Control } from '../../firmware-protocol/action.ts';

/** What the wizard learned about the box. */
export const wiringSchema = z.object({});
export type Wiring = z.infer<typeof wiringSchema>;

/** What the page needs of the effective config. */
export interface Box {
  /** The controls that the box has. */
  controls: Control[];
  /** Whether tipping the box presses the joystick in menus and board games. */
  tiltMenus: boolean;
}
