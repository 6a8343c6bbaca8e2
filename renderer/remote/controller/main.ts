// The page that makes a phone a controller.
import '../page.css';
import './controller.css';
import { say } from '../../../apps/kit/say.ts';
import type { PhoneView } from '../../../electron/ipc/phone-wire.ts';
import type { Tilt } from '../../../firmware-protocol/action.ts';
import { keepAwake } from '../browser.ts';
import { html } from '../dom.ts';
import { speak } from '../language.ts';
import { identify } from './identity.ts';
import { type Link, openLink, type Trouble } from './link.ts';
import { createOutbox, type Extras } from './outbox.ts';
import { createPad, vibrate } from './pad.ts';
import { type Ending, joiningScreen, joinScreen, queueScreen } from './screens.ts';
import { createSeatScreen } from './seat.ts';
import { openSensor } from './sensor.ts';
import { words } from './words.ts';

const LEVEL: Tilt = { x: 0, y: 0 };
const YOUR_TURN_BUZZ_MS = [150, 80, 150];

const identity = identify();
const banner = html('p', { class: 'banner', role: 'alert', hidden: true });
let outbox = createOutbox();
let joined: { link: Link; letSleep(): void } | undefined;
let view: PhoneView | undefined;
let dragged: Tilt | undefined;
let drawn = '';

const sensor = openSensor(steer);
const pad = createPad({
  hold(bits) {
    outbox.hold(bits);
    joined?.link.flush();
  },
  drag(degrees) {
    if (degrees === dragged) return;
    dragged = degrees;
    steer();
  },
});
const leave = (): void => send({ leaving: 'gone' });
const seat = createSeatScreen(pad, { level: sensor.level, leave, sign: (initials) => send({ initials }) });

function send(extras: Extras): void {
  outbox.add(extras);
  joined?.link.flush();
}

function steer(): void {
  const degrees = (view?.status === 'seated' && (dragged ?? sensor.read())) || LEVEL;
  outbox.tilt(degrees);
  joined?.link.flush();
  pad.showTilt(degrees);
}

function show(screen: HTMLElement, status: string): void {
  if (!screen.isConnected) document.body.replaceChildren(screen, banner);
  document.body.dataset.status = status;
}

function end(ending: Ending): void {
  pad.releaseAll();
  joined?.link.close();
  joined?.letSleep();
  joined = view = undefined;
  banner.hidden = true;
  show(joinScreen(join, ending), ending);
}

function react(latest: PhoneView & { status: 'seated' }, before: PhoneView | undefined): void {
  const seated = before?.status === 'seated' ? before : undefined;
  const isCalled = seated ? seated.pause === 'turn' && !latest.pause : before !== undefined;
  if (isCalled) vibrate(YOUR_TURN_BUZZ_MS);
  else if (seated && latest.buzz.count !== seated.buzz.count) vibrate(latest.buzz.ms);
  sensor.holdAxes(latest.pad !== undefined && latest.pad.tilt !== 'none');
  if (seated?.pad && latest.pad?.levelCount !== seated.pad.levelCount) sensor.level();
}

function hear(news: PhoneView | Trouble): void {
  if (news === 'expired') return end(news);
  banner.hidden = news !== 'lost';
  if (news === 'lost') return banner.replaceChildren(say(words('lost')));
  speak(news.language);
  if (news.status !== 'seated' && news.status !== 'waiting') return end(news.status);
  const before = view;
  view = news;
  if (news.status === 'seated') react(news, before);

  // Every report is answered, and nearly every answer is the same as the last.
  const hasSensor = sensor.read() !== undefined;
  const picture = JSON.stringify({ ...news, buzz: undefined, hasSensor });
  if (picture === drawn) return;
  drawn = picture;
  if (news.status === 'seated') seat.show(news, hasSensor);
  else pad.releaseAll();
  show(news.status === 'seated' ? seat.element : queueScreen(news, leave), news.status);
  steer();
}

function join(): void {
  if (joined) return;
  sensor.ask();
  sensor.level();
  [outbox, drawn] = [createOutbox(), ''];
  joined = { link: openLink(identity, outbox, hear), letSleep: keepAwake() };
  show(joiningScreen(), 'joining');
  joined.link.flush();
}

// A finger that is down when the phone locks is never seen to lift.
document.addEventListener('visibilitychange', pad.releaseAll);
document.addEventListener('contextmenu', (event) => event.preventDefault());
speak(document.documentElement.lang);
show(joinScreen(join), 'new');
