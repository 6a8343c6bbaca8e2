// The controls on the phone's screen: the cross, the buttons, and the dial that shows tilt or is dragged.
import { ICONS } from '../../../apps/kit/icons.ts';
import { clamp } from '../../../apps/kit/maths.ts';
import { say } from '../../../apps/kit/say.ts';
import { type Pad, PHONE_CONTROLS, PHONE_TILT, type PhoneControl } from '../../../electron/ipc/phone-wire.ts';
import { isDirection, type Tilt } from '../../../firmware-protocol/action.ts';
import { html, icon } from '../dom.ts';
import { words } from './words.ts';

const ARROW = 'M5 15l7-7 7 7';
const PAUSE = 'M8 5v14M16 5v14';
const TAP_BUZZ_MS = 12;

export interface PadListener {
  hold(bits: number): void;
  /** In degrees, as if the phone were tipped. Nothing once the finger lifts. */
  drag(degrees: Tilt | undefined): void;
}

export interface PadView {
  element: HTMLElement;
  pauseButton: HTMLElement;
  show(pad: Pad, hasSensor: boolean): void;
  showTilt(degrees: Tilt): void;
  releaseAll(): void;
}

/** An iPhone has no such function. */
export const vibrate = (ms: number | number[]): void => void navigator.vibrate?.(ms);

const share = (degrees: number): number => clamp(degrees / PHONE_TILT.fullTiltDegrees, -1, 1);

export function createPad(listener: PadListener): PadView {
  let held = 0;

  function set(control: PhoneControl, pressed: boolean): void {
    const bit = 1 << PHONE_CONTROLS.indexOf(control);
    if (pressed === ((held & bit) !== 0)) return;
    listener.hold((held ^= bit));
    buttons[control].toggleAttribute('data-down', pressed);
    if (pressed) vibrate(TAP_BUZZ_MS);
  }

  function makeButton(control: PhoneControl): HTMLElement {
    const face = isDirection(control)
      ? icon(ARROW)
      : control === 'start'
        ? icon(PAUSE)
        : control.toUpperCase();
    const button = html('button', { 'data-control': control }, html('b', {}, face), html('span'));
    button.onpointerdown = ({ pointerId }) => {
      // A thumb may then slide from one direction to the next.
      if (isDirection(control) && button.hasPointerCapture(pointerId))
        button.releasePointerCapture(pointerId);
      set(control, true);
    };
    if (isDirection(control)) button.onpointerenter = (event) => event.buttons > 0 && set(control, true);
    button.onpointerup = button.onpointerleave = button.onpointercancel = () => set(control, false);
    // A screen reader or a switch clicks with no pointer.
    button.onclick = ({ detail }) =>
      detail === 0 && [true, false].forEach((pressed) => set(control, pressed));
    return button;
  }

  const buttons = Object.fromEntries(
    PHONE_CONTROLS.map((control) => [control, makeButton(control)]),
  ) as Record<PhoneControl, HTMLElement>;
  const cross = html('div', { class: 'cross' }, buttons.up, buttons.left, buttons.right, buttons.down);
  const actions = html('div', { class: 'actions' }, buttons.b, buttons.a);
  const ball = html('i');
  const ring = html('div', { class: 'ring' }, icon(ICONS.plus), ball);
  const caption = html('p');
  const dial = html('div', { class: 'dial' }, ring, caption);

  function drag({ clientX, clientY }: PointerEvent): void {
    const { left, top, width } = ring.getBoundingClientRect();
    const degreesOf = (pixels: number): number =>
      clamp((pixels - width / 2) / (0.35 * width), -1, 1) * PHONE_TILT.fullTiltDegrees;
    listener.drag({ x: degreesOf(clientX - left), y: -degreesOf(clientY - top) });
  }
  dial.onpointerdown = (event) => {
    dial.setPointerCapture(event.pointerId);
    drag(event);
  };
  dial.onpointermove = (event) => dial.hasPointerCapture(event.pointerId) && drag(event);
  dial.onlostpointercapture = () => listener.drag(undefined);

  return {
    element: html('div', { class: 'pad' }, dial, cross, actions),
    pauseButton: buttons.start,
    show({ controls, tilt }, hasSensor) {
      for (const control of PHONE_CONTROLS) {
        const label = controls.find((one) => one.control === control)?.label;
        const button = buttons[control];
        // A button that goes from under a finger is never seen to lift.
        if (label === undefined) set(control, false);
        button.hidden = label === undefined;
        button.lastElementChild?.replaceChildren(control === 'start' ? '' : (label ?? ''));
        button.setAttribute('aria-label', `${say(words(`control.${control}`))} ${label ?? ''}`.trim());
      }
      for (const group of [cross, actions]) group.hidden = !group.querySelector('button:not([hidden])');
      cross.dataset.flat = String(buttons.up.hidden && buttons.down.hidden);
      dial.hidden = tilt === 'none';
      if (dial.hidden) listener.drag(undefined);
      dial.dataset.axes = tilt;
      dial.dataset.by = hasSensor ? 'sensor' : 'finger';
      caption.textContent = say(words(hasSensor ? 'tilt' : 'drag'));
    },
    showTilt({ x, y }) {
      const down = dial.dataset.axes === 'sideways' ? 0 : -share(y);
      const reach = 100 / Math.max(1, Math.hypot(share(x), down));
      ball.style.transform = `translate(${share(x) * reach}%, ${down * reach}%)`;
    },
    releaseAll() {
      for (const control of PHONE_CONTROLS) set(control, false);
      listener.drag(undefined);
    },
  };
}
