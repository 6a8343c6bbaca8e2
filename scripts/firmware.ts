// Builds the Uno's firmware. The last line printed is the hex file's path.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { messageOf } from '../electron/system/errors.ts';
import { ART_HEADER_PATH, artHeader } from './firmware/art.ts';
import { compileFirmware, type Profile, PROFILES } from './firmware/compile.ts';

const program = new Command('npm run firmware --')
  .description('Builds the controller firmware for the Arduino Uno.')
  .addOption(new Option('--profile <name>', 'which parts get the pins').choices(PROFILES).default('pad'))
  .parse();
const { profile } = program.opts<{ profile: Profile }>();

try {
  if (readFileSync(ART_HEADER_PATH, 'utf8') !== artHeader()) writeFileSync(ART_HEADER_PATH, artHeader());
  const { hexPath, flashBytes, staticRamBytes } = compileFirmware(profile);
  const target = resolve(`release/firmware/tiltbox-${profile}.hex`);
  mkdirSync(dirname(target), { recursive: true });
  copyFileSync(hexPath, target);
  console.log(`Profile ${profile}: ${flashBytes} of 32256 bytes of flash, ${staticRamBytes} of 2048 of RAM.`);
  console.log(target);
} catch (error) {
  program.error(messageOf(error));
}
