// The phone's screens that are not the pad: joining, the queue, and the ways of being sent away.
import { ICONS } from '../../../apps/kit/icons.ts';
import { say } from '../../../apps/kit/say.ts';
import type { Text } from '../../../apps/kit/text.ts';
import { ordinal } from '../../../apps/kit/words.ts';
import type { PhoneView } from '../../../electron/ipc/phone-wire.ts';
import { type Child, html, icon } from '../dom.ts';
import { words } from './words.ts';

const PHONE =
  'M7.5 2.5h9a1.5 1.5 0 0 1 1.5 1.5v16a1.5 1.5 0 0 1-1.5 1.5h-9A1.5 1.5 0 0 1 6 20V4a1.5 1.5 0 0 1 1.5-1.5zM11 18h2';

/** A stray thumb must not give up a seat or a place, so leaving takes a second tap within this time. */
const CONFIRM_MS = 3000;

export type Ending = 'removed' | 'full' | 'gone' | 'expired';

export function button(label: Text, onTap: () => void, ...before: Child[]): HTMLElement {
  return Object.assign(html('button', {}, ...before, html('span', {}, say(label))), { onclick: onTap });
}

export function leaveButton(leave: () => void): HTMLElement {
  const first = button(words('leave'), () => {
    const second = button(words('reallyLeave'), leave);
    first.replaceWith(second);
    setTimeout(() => second.replaceWith(first), CONFIRM_MS);
  });
  return first;
}

const card = (...children: Child[]): HTMLElement => html('main', { class: 'card' }, ...children);
const logo = (): HTMLElement => html('h1', { class: 'sticker' }, 'TILTBOX');

export function joinScreen(join: () => void, ending?: Ending): HTMLElement {
  const mayJoin = ending !== 'removed' && ending !== 'expired';
  const isTurnedAway = ending !== undefined && ending !== 'gone';
  return card(
    logo(),
    html(
      'div',
      { class: isTurnedAway ? 'picture' : 'picture rocking' },
      icon(isTurnedAway ? ICONS.block : PHONE),
    ),
    html('p', { role: 'status' }, say(words(isTurnedAway ? ending : 'hold'))),
    mayJoin && button(words('join'), join),
  );
}

export function joiningScreen(): HTMLElement {
  return card(
    logo(),
    html('div', { class: 'picture rocking' }, icon(PHONE)),
    html('p', {}, say(words('joining'))),
  );
}

export function queueScreen(view: PhoneView & { status: 'waiting' }, leave: () => void): HTMLElement {
  const { place, waiting, number } = view;
  const dots = Array.from({ length: waiting }, (_, index) =>
    html('li', { 'aria-current': index + 1 === place }),
  );
  return card(
    html('h1', { class: 'sticker' }, say(words('queue'))),
    html('div', { class: 'picture place' }, say(ordinal(place))),
    html('ol', { class: 'queue', 'aria-hidden': true }, ...dots),
    html('p', { role: 'status' }, say(place === 1 ? words('next') : words('ahead', { count: place - 1 }))),
    html('footer', {}, html('span', {}, say(words('phone', { number }))), leaveButton(leave)),
  );
}
