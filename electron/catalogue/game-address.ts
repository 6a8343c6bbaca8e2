// Works out where an address in a game's page leads, as the browser would.

/** Stands for the game's folder on the box. Nothing is ever fetched from it. */
export const HOME = new URL('http://game.invalid/own-folder/');

export const urlOf = (path: string): URL => new URL(path.split('/').map(encodeURIComponent).join('/'), HOME);

export function parseUrl(address: string, base: URL): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

export const isRemote = (url: URL): boolean =>
  /^(https?|wss?|ftp):$/.test(url.protocol) && url.host !== HOME.host;

/** True if a relative address has more `../` in it than the game's folder allows. */
export const climbsOut = (address: string, url: URL): boolean =>
  url.host === HOME.host && !url.pathname.startsWith(HOME.pathname) && !/^\s*\//.test(address);

/** True if the address leads to the internet, or to a folder above the game's own. */
export function leavesGame(address: string, base: URL): boolean {
  const url = parseUrl(address, base);
  return url !== undefined && (isRemote(url) || climbsOut(address, url));
}
