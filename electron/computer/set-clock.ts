// Answers the page about the date, the time and the zone, and has the box's helper set them.
import { randomUUID } from 'node:crypto';
import { readFile, readlink } from 'node:fs/promises';
import { join } from 'node:path';
import type { Text } from '../../apps/kit/text.ts';
import type { ClockRequest, ClockState, WallTime } from '../ipc/clock.ts';
import type { Answer } from '../ipc/requests.ts';
import { stickFaults } from '../ipc/stick-words.ts';
import { findClockSource } from './clock.ts';
import { askHelper } from './helper.ts';
import type { Place } from './place.ts';

export interface BoxClock {
  isRight(): boolean;
  runFolder?: string;
  changes(): number;
  isChanging(): boolean;
  answer(request: ClockRequest): Promise<Answer>;
}

/** zone.tab has a city for every country, which zone1970.tab has not. */
async function listZones({ root }: Place): Promise<string[]> {
  const table = await readFile(join(root, 'usr/share/zoneinfo/zone.tab'), 'utf8').catch(() => '');
  return [...(table.match(/(?<=^[A-Z]{2}\t\S+\t)\S+/gm) ?? []).sort(), 'Etc/UTC'];
}

async function findZone({ root, isBox }: Place): Promise<string> {
  const link = isBox ? await readlink(join(root, 'etc/localtime')).catch(() => '') : '';
  return link.split('zoneinfo/')[1] ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function createClock(place: Place): BoxClock {
  let revision: string = randomUUID();
  let lastSet: { revision: string; refusal: Promise<Text | undefined> } | undefined;
  let changes = 0;
  let underWay = 0;

  async function change(line: string): Promise<Text | undefined> {
    underWay++;
    const reply = place.isBox ? await askHelper(place, 'clock', `${line}\n`) : undefined;
    underWay--;
    if (reply === undefined) return stickFaults('noHelper');
    if (reply !== 'ok' && reply !== 'notKept') return stickFaults('clock.outdated');
    // Node reads the system's zone again whenever this variable is touched. Chromium watches /etc/localtime.
    delete process.env.TZ;
    changes++;
    return reply === 'notKept' ? stickFaults('clock.notKept') : undefined;
  }

  async function setTime(
    asked: string,
    { year, month, day, hour, minute }: WallTime,
  ): Promise<Text | undefined> {
    if (asked === lastSet?.revision) return lastSet.refusal;
    if (asked !== revision) return stickFaults('clock.outdated');
    const time = new Date(year, month - 1, day, hour, minute);
    if (time.getMonth() !== month - 1) return stickFaults('clock.noSuchDay');
    revision = randomUUID();
    lastSet = { revision: asked, refusal: change(`time ${time.getTime() / 1000}`) };
    return lastSet.refusal;
  }

  async function state(): Promise<ClockState> {
    const [zone, zones] = await Promise.all([findZone(place), place.isBox ? listZones(place) : []]);
    return { source: findClockSource(place), canSet: place.isBox, zone, zones, revision };
  }

  return {
    isRight: () => findClockSource(place) !== 'unknown',
    runFolder: place.runFolder,
    changes: () => changes,
    isChanging: () => underWay > 0,
    async answer(request) {
      let refusal: Text | undefined;
      if (request.type === 'setTime') refusal = await setTime(request.revision, request.time);
      if (request.type === 'setZone') refusal = await change(`zone ${request.zone}`);
      return { durable: !refusal, refusal, clock: await state() };
    },
  };
}
