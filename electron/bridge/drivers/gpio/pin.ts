import type { PlayerControl } from '../../../../firmware-protocol/action.ts';
import { isSame, type Sink } from '../../driver.ts';
import type { GpioChip } from '../../buses/gpio.ts';
import { createDebouncer } from './debounce.ts';

export const GPIO_ID = 'gpio';

export interface Pin {
  /** Whether it has been low ever since it was requested. That is no press: a wiring fault must not steer, or shut the box down. */
  isStuck(): boolean;
  bind(binding: PlayerControl | undefined): void;
  close(): Promise<void>;
}

export interface PinOptions {
  sink: Sink;
  debounceMs(): number;
  nowMs(): number;
  onUnstuck(): void;
  onLost(): void;
}

/** One switch: its line, its debouncer and the control that it works. Throws if the line cannot be had. */
export function openPin(chip: GpioChip, pin: number, options: PinOptions): Pin {
  const { sink, debounceMs, nowMs } = options;
  const line = chip.request(pin, 'switch', {
    // Edges that come while the first level is being read are already part of that level.
    edge: (pressed, atMs) => isListening && debouncer.edge(pressed, atMs),
    lost: options.onLost,
  });
  let isListening = false;
  let isStuck = line.isActive();
  const debouncer = createDebouncer(isStuck, { debounceMs, nowMs, readLevel: line.isActive, onChange });
  isListening = true;
  let binding: PlayerControl | undefined;
  let isHolding = false;

  function hold(pressed: boolean): void {
    if (!binding || pressed === isHolding) return;
    isHolding = pressed;
    sink.reading({ kind: 'button', device: GPIO_ID, ...binding, pressed }, String(pin));
  }

  function onChange(pressed: boolean): void {
    if (isStuck) {
      isStuck = false;
      return options.onUnstuck();
    }
    sink.reading({ kind: 'pin', device: GPIO_ID, pin, pressed });
    hold(pressed);
  }

  return {
    isStuck: () => isStuck,
    bind(next) {
      if (!isSame(next, binding)) hold(false);
      binding = next;
    },
    close() {
      hold(false);
      debouncer.close();
      return line.close();
    },
  };
}
