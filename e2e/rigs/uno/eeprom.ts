// The EEPROM, with a record of every erase and programming, from which any power cut can be rebuilt.
import { AVREEPROM, eepromConfig } from 'avr8js';
import type { Chip } from './chip.ts';

export const EEPROM_BYTES = 1024;

interface EepromStep {
  kind: 'erase' | 'program';
  address: number;
  /** What the byte holds once the step is complete. */
  value: number;
}

export interface Eeprom {
  memory: Uint8Array;
  steps: EepromStep[];
}

export const blankEeprom = (): Uint8Array => new Uint8Array(EEPROM_BYTES).fill(0xff);

export function attachEeprom(chip: Chip, image: Uint8Array, stepCycles = eepromConfig.writeCycles): Eeprom {
  const memory = image.slice();
  const steps: EepromStep[] = [];
  const readMemory = (address: number): number => memory[address] ?? 0xff;

  function change(kind: EepromStep['kind'], address: number, value: number): void {
    memory[address] = value;
    steps.push({ kind, address, value });
  }

  new AVREEPROM(
    chip.cpu,
    {
      readMemory,
      eraseMemory: (address) => change('erase', address, 0xff),
      writeMemory: (address, value) => change('program', address, readMemory(address) & value),
    },
    { ...eepromConfig, eraseCycles: stepCycles, writeCycles: stepCycles },
  );
  return { memory, steps };
}

/** The memory after only these steps. */
export function afterSteps(image: Uint8Array, steps: readonly EepromStep[]): Uint8Array {
  const memory = image.slice();
  for (const { address, value } of steps) memory[address] = value;
  return memory;
}
