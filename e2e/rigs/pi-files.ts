// The files through which Linux shows a Pi 4's screens, sound cards and clock.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const TELEVISION_4K = ['3840x2160', '4096x2160', '1920x1080', '1920x1080i', '1280x720', '640x480'];

export interface PiFiles {
  root: string;
  /** What makes the kiosk take this folder for the system of an installed box. */
  env: Record<string, string>;
  write(path: string, content: string | Buffer): void;
  /** `connector` is such as `card1-HDMI-A-1`. */
  plugInScreen(connector: string, modes: string[], hasSpeakers?: boolean): void;
  unplugScreen(connector: string): void;
  addCard(number: number, id: string, modalias?: string): void;
}

function edidOf(hasSpeakers: boolean): Buffer {
  const edid = Buffer.alloc(256);
  edid.set([1, 0, 0x02, 0x03, 0x04, hasSpeakers ? 0xf0 : 0xb0], 126);
  return edid;
}

/** A Pi with its three sound cards, no screen and no network. */
export function layOutPi(root: string): PiFiles {
  function write(path: string, content: string | Buffer): void {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  function setConnector(connector: string, files: Record<string, string | Buffer>): void {
    for (const [name, content] of Object.entries(files)) write(`sys/class/drm/${connector}/${name}`, content);
  }
  const pi: PiFiles = {
    root,
    env: {
      TILTBOX_SYSTEM_ROOT: root,
      TILTBOX_COMPOSITOR: 'unused',
      RUNTIME_DIRECTORY: join(root, 'run/tiltbox'),
    },
    write,
    plugInScreen: (connector, modes, hasSpeakers = true) =>
      setConnector(connector, {
        modes: `${modes.join('\n')}\n`,
        edid: edidOf(hasSpeakers),
        status: 'connected\n',
      }),
    unplugScreen: (connector) => setConnector(connector, { status: 'disconnected\n', modes: '', edid: '' }),
    addCard(number, id, modalias = 'platform:sound') {
      const files = { id, [`pcmC${number}D0p/dev`]: '116:16', 'device/modalias': modalias };
      for (const [name, text] of Object.entries(files))
        write(`sys/class/sound/card${number}/${name}`, `${text}\n`);
    },
  };
  mkdirSync(join(root, 'run/tiltbox'), { recursive: true });
  write('sys/firmware/devicetree/base/model', 'Raspberry Pi 4 Model B Rev 1.5\0');
  setConnector('card1-Writeback-1', { status: 'unknown\n' });
  for (const connector of ['card1-HDMI-A-1', 'card1-HDMI-A-2']) pi.unplugScreen(connector);
  for (const [number, id] of ['Headphones', 'vc4hdmi0', 'vc4hdmi1'].entries()) pi.addCard(number, id);
  return pi;
}
