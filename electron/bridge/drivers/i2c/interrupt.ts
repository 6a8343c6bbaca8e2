import type { Line } from '../../buses/gpio.ts';
import type { SharedHeader } from '../../driver.ts';

/** A wired INT pin rises about 50 times between two checks, and a button on the same pin far less often. */
const LEAST_EDGES = 10;

export interface Interrupt {
  /** Call every 50 samples. Takes the pin once it can be had, and gives it back if no INT wire is on it. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** Borrows a pin from the wizard, which would otherwise take the sensor's INT pulses for presses. */
export function borrowInterrupt(header: SharedHeader, pin: number, onEdge: () => void): Interrupt {
  let line: Line | undefined;
  let edges = 0;
  let isClosed = false;
  header.borrowedPins.add(pin);
  header.borrowingChanged.emit();

  function edge(): void {
    edges++;
    onEdge();
  }

  async function close(): Promise<void> {
    if (isClosed) return;
    isClosed = true;
    await line?.close();
    header.borrowedPins.delete(pin);
    header.borrowingChanged.emit();
  }

  return {
    close,
    async check() {
      if (line && edges < LEAST_EDGES) await close();
      try {
        if (!isClosed) line ??= header.chip?.request(pin, 'interrupt', { edge, lost: () => undefined });
      } catch {
        // The pin is busy. Meanwhile the clock paces the samples just as well.
      }
    },
  };
}
