import { type Command, InvalidArgumentError, Option } from 'commander';
import { defaultDataDir } from '../system/paths.ts';
import { ADDRESS_WANTED, readAddress } from '../bridge/drivers/phones/address.ts';
import { BAUD_RANGE, BAUD_RATE } from '../../firmware-protocol/codec.ts';

export interface Folders {
  /** Unset when the default file is meant, which need not exist. */
  configFile?: string;
  dataDir: string;
}

/** `--config` and `--data`, which may stand before or after the command. */
export function foldersOf(command: Command): Folders {
  const { config, data } = command.optsWithGlobals<{ config?: string; data?: string }>();
  return { configFile: config, dataDir: data ?? defaultDataDir() };
}

export function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= lowest && value <= highest) return value;
    throw new InvalidArgumentError(`Give a whole number from ${lowest} to ${highest}.`);
  };
}

/** Gathers a flag that may be given several times. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export interface SerialFlags {
  serial?: string[];
  baud?: number;
}

export interface PhoneFlags {
  phones?: string | true;
}

export function phonesOption(): Option {
  const help = "also listen for phones, on this address or else the box's own network";
  return new Option('--phones [address]', help).argParser((text) => {
    const address = readAddress(text);
    if (!address) throw new InvalidArgumentError(`Give ${ADDRESS_WANTED}.`);
    return address;
  });
}

export function baudOption(): Option {
  const help = `the serial ports' speed (default: the config's, or ${BAUD_RATE})`;
  return new Option('--baud <n>', help).argParser(wholeNumber(BAUD_RANGE.lowest, BAUD_RANGE.highest));
}
