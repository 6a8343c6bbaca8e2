// What the sandbox forbids would throw, and stop a game that only meant to look. Here it is absent, or does nothing.
import { replace } from './native.ts';

const ABSENT = ['caches', 'SharedWorker', 'RTCPeerConnection', 'webkitRTCPeerConnection'];

export function softenSandbox(base: string): void {
  for (const name of ABSENT) Reflect.deleteProperty(window, name);
  Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');
  // The box reads the pads itself, and sends them as keys.
  replace(Navigator.prototype, 'getGamepads', () => []);

  const granted = (): Promise<void> => Promise.resolve();
  for (const name of ['requestFullscreen', 'webkitRequestFullscreen', 'webkitRequestFullScreen'])
    replace(Element.prototype, name, granted);
  replace(screen.orientation, 'lock', granted);

  // The kiosk's page keeps the keyboard, and takes the focus back after every click. A game must not pause for that.
  replace(window, 'focus', () => undefined);
  replace(document, 'hasFocus', () => true);
  for (const type of ['blur', 'focusout'])
    addEventListener(type, (event) => event.isTrusted && event.stopImmediatePropagation(), true);

  // A link that leads out of the game would only leave an error page in its place.
  addEventListener(
    'click',
    (event) => {
      const link = event.composedPath().find((each) => each instanceof HTMLAnchorElement);
      const leadsOut = link?.href && !link.href.startsWith(base) && link.protocol !== 'javascript:';
      if (leadsOut) event.preventDefault();
    },
    true,
  );
  for (const type of ['contextmenu', 'auxclick', 'dragstart', 'dragover', 'drop', 'selectstart'])
    addEventListener(type, (event) => event.preventDefault());
  addEventListener('wheel', (event) => event.preventDefault(), { passive: false });

  // `:where` gives way to any rule of the game's own.
  const style = new CSSStyleSheet();
  style.replaceSync(
    ':where(*) { scrollbar-width: none; touch-action: none } :where(canvas) { outline: none }',
  );
  document.adoptedStyleSheets = [style];
}
