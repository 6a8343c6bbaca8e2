import { say } from '../../../apps/kit/say.ts';
import type { Pad } from '../../../electron/ipc/phone-wire.ts';
import { html } from '../dom.ts';
import { words } from './words.ts';

/** Three of A to Z and 0 to 9, which is all that a board holds. É becomes E, and full-width letters plain ones. */
export function asInitials(typed: string): string {
  return typed
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '')
    .slice(0, 3);
}

export function createInitials(sign: (initials: string) => void): {
  element: HTMLElement;
  show(pad?: Pad): void;
} {
  const typing = { autocapitalize: 'characters', autocomplete: 'off', autocorrect: 'off', spellcheck: false };
  const input = html('input', { ...typing, id: 'initials', placeholder: 'ABC', enterkeyhint: 'done' });
  const label = html('label', { for: 'initials' });
  const button = html('button', { type: 'submit' });
  const form = html('form', { class: 'initials' }, label, input, button);
  let refused: string | undefined;

  function refresh(): void {
    const initials = asInitials(input.value);
    form.dataset.typed = String(initials !== '');
    button.disabled = initials.length < 3 || initials === refused;
    button.textContent = say(words('sign'));
    label.textContent = say(words(initials === refused ? 'refused' : 'initials'));
  }

  input.oninput = (event) => {
    // Changing the text under a keyboard that is still composing it would scramble it.
    if (!(event as InputEvent).isComposing) input.value = asInitials(input.value);
    refresh();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!button.disabled) sign(asInitials(input.value));
  };

  return {
    element: form,
    show(pad) {
      form.hidden = !pad?.asksInitials;
      if (form.hidden) input.blur();
      refused = pad?.refused;
      refresh();
    },
  };
}
