import type { Kiosk } from '../kiosk.ts';

export function startGamepads(kiosk: Kiosk): void {
  void kiosk;
}
