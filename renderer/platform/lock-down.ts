/** Turns off every browser gesture that could zoom, navigate or open something. Keys are `keyboard.ts`'s. */
export function lockDown(): void {
  const refuse = (event: Event): void => event.preventDefault();
  for (const type of ['contextmenu', 'auxclick', 'dragstart', 'dragover', 'drop', 'selectstart', 'wheel']) {
    addEventListener(type, refuse, { passive: false });
  }
  // A mouse's side buttons go back and forward.
  addEventListener('mouseup', (event) => event.button > 2 && refuse(event));

  // The cursor shows only once a mouse has really moved: a television's remote also counts as a pointer.
  let hideTimer: number | undefined;
  addEventListener('pointermove', ({ pointerType, movementX, movementY }) => {
    if (pointerType !== 'mouse' || (movementX === 0 && movementY === 0)) return;
    document.body.classList.add('has-cursor');
    clearTimeout(hideTimer);
    hideTimer = window.setTimeout(() => document.body.classList.remove('has-cursor'), 3000);
  });
}
