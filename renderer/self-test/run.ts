import type { Kiosk } from '../kiosk.ts';

export function runSelfTest(kiosk: Kiosk, kind: string): void {
  void [kiosk, kind];
}
