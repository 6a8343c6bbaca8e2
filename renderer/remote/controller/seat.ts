// The screen of a phone that has a seat.
import { ICONS } from '../../../apps/kit/icons.ts';
import { say } from '../../../apps/kit/say.ts';
import {
  type Pad,
  PHONE_CONTROLS,
  type PhoneView,
  PLAYER_COLOURS,
} from '../../../electron/ipc/phone-wire.ts';
import { html, icon } from '../dom.ts';
import { createInitials } from './initials.ts';
import type { PadView } from './pad.ts';
import { button, leaveButton } from './screens.ts';
import { words } from './words.ts';

const EVERY_CONTROL: Pad = {
  title: '',
  tilt: 'both',
  controls: PHONE_CONTROLS.map((control) => ({ control, label: '' })),
  asksInitials: false,
  levelCount: 0,
};

export interface SeatActions {
  level(): void;
  leave(): void;
  sign(initials: string): void;
}

export interface SeatScreen {
  element: HTMLElement;
  show(view: PhoneView & { status: 'seated' }, hasSensor: boolean): void;
}

export function createSeatScreen(padView: PadView, actions: SeatActions): SeatScreen {
  const initials = createInitials(actions.sign);
  const badge = html('b', { class: 'badge' });
  const names = html('div', { class: 'names' });
  const note = html('p', { class: 'note', role: 'status' });
  const footer = html('footer');
  const header = html('header', {}, badge, names, padView.pauseButton);
  const element = html('main', { class: 'seat' }, header, initials.element, padView.element, note, footer);

  return {
    element,
    show({ player, number, waiting, pause, pad = EVERY_CONTROL }, hasSensor) {
      element.dataset.player = String(player);
      element.dataset.paused = String(pause !== undefined);
      element.style.setProperty('--accent', `var(--${PLAYER_COLOURS[player]})`);
      badge.textContent = String(player);
      names.replaceChildren(html('h1', {}, say(words('player', { player }))), html('p', {}, pad.title));
      note.hidden = !pause;
      note.textContent = pause ? say(words(`pause.${pause}`)) : '';
      padView.show(pad, hasSensor);
      initials.show(pause ? undefined : pad);
      const about = [
        words('phone', { number }),
        ...(waiting > 0 ? [words('waiting', { count: waiting })] : []),
      ];
      footer.replaceChildren(
        html('span', {}, about.map(say).join('\n')),
        ...(hasSensor && pad.tilt !== 'none'
          ? [button(words('level'), actions.level, icon(ICONS.target))]
          : []),
        leaveButton(actions.leave),
      );
    },
  };
}
