// The sockets of an installed box's helpers, under a folder that stands for its system.
import { spawn } from 'node:child_process';
import { chmodSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packagePath } from '../../electron/system/paths.ts';
import type { PiFiles } from './pi-files.ts';

const ZONES = [
  ...[
    'Africa/Cairo',
    'America/Anchorage',
    'America/Argentina/Buenos_Aires',
    'America/Chicago',
    'America/Bogota',
  ],
  ...[
    'America/North_Dakota/New_Salem',
    'Antarctica/DumontDUrville',
    'Asia/Tokyo',
    'Europe/Berlin',
    'Europe/London',
  ],
];

export interface Helpers {
  /** Every line that the stick's and the clock's helpers were sent. */
  heard: string[];
  /** What the stick's helper says first, if not that it has mounted the stick, and what it says last. */
  stick: { fault?: string; release: string | Promise<string> };
  stickFolder: string;
  close(): void;
}

/** The boot partition's helper is the real script. The other two are stand-ins, since theirs would change this computer. */
export function serveHelpers(pi: PiFiles): Helpers {
  const servers: Server[] = [];
  const path = (...parts: string[]): string => join(pi.root, ...parts);
  const helpers: Helpers = {
    heard: [],
    stick: { release: 'safe' },
    stickFolder: path('run/tiltbox-stick/files'),
    close: () => servers.forEach((server) => server.close()),
  };

  function serve(name: string, connected: (socket: Socket) => void): void {
    const server = createServer((socket) => connected(socket.on('error', () => undefined)));
    servers.push(server.listen(path(`run/tiltbox-${name}.socket`)));
  }

  function converse(name: string, reply: (line: string) => string | Promise<string>): void {
    serve(name, (socket) =>
      createInterface(socket).on('line', (line) => {
        helpers.heard.push(line);
        void Promise.resolve(reply(line)).then((text) => socket.write(`${text}\n`));
      }),
    );
  }

  function setZone(zone: string): void {
    rmSync(path('etc/localtime'), { force: true });
    symlinkSync(`/usr/share/zoneinfo/${zone}`, path('etc/localtime'));
  }

  for (const folder of [helpers.stickFolder, path('etc')]) mkdirSync(folder, { recursive: true });
  pi.write('boot/firmware/config.txt', 'arm_64bit=1\n');
  pi.write(
    'usr/share/zoneinfo/zone.tab',
    `#code\tplace\tTZ\n${ZONES.map((zone) => `XX\t+00+000\t${zone}\tA remark\n`).join('')}`,
  );
  pi.write('bin/mountpoint', '#!/bin/sh\n');
  // The real one would wait for all that this computer has yet to write.
  pi.write('bin/sync', '#!/bin/sh\n');
  for (const program of ['mountpoint', 'sync']) chmodSync(path('bin', program), 0o755);
  setZone('Europe/London');

  converse('stick', (line) =>
    line === 'done' ? helpers.stick.release : (helpers.stick.fault ?? `ok ${helpers.stickFolder}`),
  );
  converse('clock', (line) => {
    if (line.startsWith('zone ')) setZone(line.slice('zone '.length));
    else pi.write('run/tiltbox-clock-set', '');
    return 'ok';
  });
  serve('boot-files', (socket) => {
    const env = { PATH: `${path('bin')}:${process.env.PATH}`, TILTBOX_TEST_ROOT: pi.root };
    const script = spawn(packagePath('deploy/root/usr/libexec/tiltbox/boot-files'), { env });
    socket.pipe(script.stdin).on('error', () => undefined);
    script.stdout.pipe(socket);
  });
  return helpers;
}
