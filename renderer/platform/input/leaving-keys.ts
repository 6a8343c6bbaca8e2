/**
 * Alt+F4 on Windows and Command+Q on macOS close the kiosk, but only if the page leaves them alone.
 * A Linux computer may be an arcade box, so there no key does.
 */
export function isLeavingKey({ key, altKey, metaKey }: KeyboardEvent): boolean {
  if (navigator.platform.startsWith('Win')) return altKey && key === 'F4';
  return navigator.platform.startsWith('Mac') && metaKey && key.toLowerCase() === 'q';
}
