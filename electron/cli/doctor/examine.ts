import { existsSync } from 'node:fs';
import { cpus, release, totalmem, type, userInfo } from 'node:os';
import { REAL_HARDWARE } from '../../bridge/buses/hardware.ts';
import { DRIVERS } from '../../bridge/drivers/index.ts';
import { attributeAt } from '../../bridge/buses/sysfs.ts';
import { type Choice, chooseOutputs } from '../../computer/choose.ts';
import { findClockSource } from '../../computer/clock.ts';
import { findPlace, type Place } from '../../computer/place.ts';
import { readWindowReport } from '../../computer/report.ts';
import { findBareFramebuffers } from '../../computer/screens.ts';
import { messageOf } from '../../system/errors.ts';
import { type Config, DEFAULT_CONFIG, readConfigFile, resolveBox } from '../../config/index.ts';
import { defaultConfigFile } from '../../system/paths.ts';
import { wiringFile } from '../../storage/files.ts';
import { readSettings } from '../../storage/settings-store.ts';
import { readStored } from '../../storage/stored-file.ts';
import { findChromium, findElectron } from '../../shells/find.ts';
import type { Folders } from '../options.ts';
import {
  checkDataFolder,
  checkDisplay,
  checkGroups,
  checkShell,
  type Display,
  type User,
} from './computer.ts';
import type { Finding } from './finding.ts';
import { checkHelpers } from './helpers.ts';
import { checkClock, checkFramebuffers, checkGpu, checkMode, checkSound } from './outputs.ts';

export function describeComputer(): string {
  const model = attributeAt('/sys/firmware/devicetree/base/model')?.replace(/\0/g, '') ?? cpus()[0]?.model;
  const memory = `${Math.round(totalmem() / 2 ** 20)} MiB`;
  const system = `${type()} ${release()} ${process.arch}`;
  return [model, `${cpus().length} cores`, memory, system, `Node ${process.version}`]
    .filter(Boolean)
    .join(', ');
}

function findDisplay({ isBox }: Place, { screens }: Choice): Display {
  const { WAYLAND_DISPLAY, DISPLAY } = process.env;
  const linuxDesktop = WAYLAND_DISPLAY ? `Wayland, ${WAYLAND_DISPLAY}` : DISPLAY && `X11, ${DISPLAY}`;
  return {
    isBox,
    desktop: process.platform === 'linux' ? linuxDesktop : 'the desktop',
    screens: screens.map(({ name }) => name),
  };
}

function findUser(): User {
  const found = { isRoot: process.getuid?.() === 0, groupIds: process.getgroups?.() ?? [] };
  try {
    return { ...found, name: userInfo().username };
  } catch {
    // A container may run as an id that has no name.
    return { ...found, name: '$USER' };
  }
}

async function checkConfig(named: string | undefined): Promise<{ config: Config; finding: Finding }> {
  const name = 'config';
  const file = named ?? defaultConfigFile();
  if (named === undefined && !existsSync(file)) {
    return {
      config: DEFAULT_CONFIG,
      finding: { name, level: 'ok', text: `the defaults, as there is no ${file}` },
    };
  }
  try {
    return { config: await readConfigFile(file), finding: { name, level: 'ok', text: file } };
  } catch (error) {
    const fix =
      'Correct the file. Until then the kiosk runs on the last good config, and these checks on the defaults.';
    return { config: DEFAULT_CONFIG, finding: { name, level: 'fail', text: messageOf(error), fix } };
  }
}

/** Changes nothing and opens no serial port, so it is safe beside a running kiosk. */
export async function examine({ configFile, dataDir }: Folders): Promise<Finding[]> {
  const place = findPlace();
  const { config, finding } = await checkConfig(configFile);
  const { soundOutput: menuSound } = await readSettings(dataDir);
  const choice = chooseOutputs(place, { screen: config.screen, sound: config.soundOutput, menuSound });
  const report = readWindowReport(place);
  const wiring = await readStored(wiringFile(dataDir)).catch(() => undefined);
  const { bridge } = resolveBox(config, wiring?.data ?? null, []);
  const devices = DRIVERS.map(async (driver) =>
    driver.diagnose?.(bridge[driver.id], bridge.pins, REAL_HARDWARE),
  );
  return [
    checkDisplay(findDisplay(place, choice)),
    ...checkFramebuffers(findBareFramebuffers(place.root)),
    ...(place.isBox ? [...checkMode(choice, report), checkGpu(report)] : []),
    checkSound(choice, place),
    checkClock(findClockSource(place), new Date()),
    ...(place.isBox ? [await checkHelpers(place)] : []),
    checkShell(findElectron(), findChromium(), config.shell),
    checkGroups(findUser(), attributeAt('/etc/group') ?? '', place.isBox),
    finding,
    ...(await Promise.all(devices)).flatMap((findings) => findings ?? []),
    await checkDataFolder(dataDir),
  ];
}
