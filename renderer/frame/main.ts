// The first script in each page of a dropped-in game. It makes the box look like an ordinary computer.
// It guards nothing, since the game can undo all of it: the headers and the page do that.
import { createRandom } from '../../apps/kit/random.ts';
import { provideTiltbox } from './api.ts';
import { controlAudio } from './audio.ts';
import { controlClock } from './clock.ts';
import { provideDatabase } from './database.ts';
import { followContent } from './fit.ts';
import { createKeyboard } from './keyboard.ts';
import { provideMotion } from './motion.ts';
import { treatFilesAsOwn } from './own-files.ts';
import { createPointer, reportFingers } from './pointer.ts';
import { reportProblems } from './problems.ts';
import {
  type Conditions,
  type Greeting,
  type Opening,
  OPENING_MARK,
  type Send,
  type ToFrame,
} from './protocol.ts';
import { softenSandbox } from './sandbox.ts';
import { provideStorage } from './storage.ts';

function greet(greeting: Greeting, ports: MessagePort[] = []): void {
  parent.postMessage(greeting, location.origin, ports);
}

function start(opening: Opening, base: string): void {
  const { port1: port, port2 } = new MessageChannel();
  const send: Send = port.postMessage.bind(port);
  greet({ type: 'hello' }, [port2]);

  Math.random = createRandom(opening.seed).next;
  reportProblems(send, base);
  softenSandbox(base);
  treatFilesAsOwn(base);
  provideStorage(opening.storage, send);
  provideDatabase();
  reportFingers(send);
  const clock = controlClock();
  const audio = controlAudio();
  const motion = provideMotion(send);
  const tilt = provideTiltbox(send, motion.noteUse);
  const fit = followContent(opening, send);
  const keyboard = createKeyboard(fit.shown);
  const pointer = createPointer(fit.shown);

  let wasPaused = false;
  function follow({ isPaused, volume, screen, hasPointer }: Conditions): void {
    if (isPaused && !wasPaused) keyboard.stopWaiting();
    wasPaused = isPaused;
    clock.setPaused(isPaused);
    audio.set(volume, isPaused);
    fit.setScreen(screen);
    pointer.setShown(hasPointer);
  }
  follow(opening);

  port.onmessage = ({ data }: MessageEvent<ToFrame>) => {
    if (data.type === 'conditions') follow(data);
    else if (data.type === 'keys') keyboard.receive(data);
    else if (data.type === 'click') pointer.press(data.isDown);
    else if (data.type === 'tilt') {
      Object.assign(tilt, data.tilt);
      motion.setPose(data.pose);
      pointer.steer(data.stick);
    } else {
      const { memory } = performance as { memory?: { usedJSHeapSize: number } };
      const hasLoaded = document.readyState === 'complete';
      send({ type: 'pong', heapBytes: memory?.usedJSHeapSize ?? 0, hasLoaded });
    }
  };
}

const script = document.currentScript as HTMLScriptElement;
const opening = window.name;
window.name = '';
script.remove();
if (opening.startsWith(OPENING_MARK)) {
  start(JSON.parse(opening.slice(OPENING_MARK.length)) as Opening, new URL('.', script.src).href);
} else {
  // The game has reloaded, or gone to another of its pages. That needs a new frame, opened with its latest storage.
  greet({ type: 'reopen', address: location.href });
  stop();
}
