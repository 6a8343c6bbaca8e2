// A sandboxed page has no origin, so to the browser even its own files are foreign. This undoes what follows from that.
import { accessorOf, replace } from './native.ts';

const LOADERS = 'img, audio, video, script[src], link[rel~="stylesheet"]';

/** Runs in a worker before the game's script, and makes addresses count from that script. */
function settleWorker(address: string): void {
  const scope = self as unknown as { importScripts(...addresses: string[]): void };
  const whole = (path: string | URL): string => new URL(path, address).href;
  const { fetch } = self;
  const { importScripts } = scope;
  const { open } = XMLHttpRequest.prototype;
  Object.defineProperty(self, 'location', { value: new URL(address) });
  scope.importScripts = (...paths) => importScripts(...paths.map(whole));
  self.fetch = (wanted, options) => fetch(wanted instanceof Request ? wanted : whole(wanted), options);
  XMLHttpRequest.prototype.open = function (method: string, path: string | URL, isAsync = true) {
    open.call(this, method, whole(path), isAsync as boolean);
  };
}

/** A worker cannot start from a foreign file, but it can start from a line of code that loads one. */
function workerStart(address: string, isModule: boolean): string {
  const asAddress = (code: string): string => `data:text/javascript,${encodeURIComponent(code)}`;
  const quoted = JSON.stringify(address);
  const settle = `(${String(settleWorker)})(${quoted});`;
  return asAddress(
    isModule
      ? `import ${JSON.stringify(asAddress(settle))}; import ${quoted};`
      : `${settle} importScripts(${quoted});`,
  );
}

export function treatFilesAsOwn(base: string): void {
  const basePath = new URL(base).pathname;
  /** A path from the top of the site means the game's folder. */
  function own<Address>(address: Address): Address | string {
    const isFromTop =
      typeof address === 'string' && /^\/(?!\/)/.test(address) && !address.startsWith(basePath);
    return isFromTop ? base + address.slice(1) : address;
  }

  // Without this a canvas that has drawn a picture cannot be read, WebGL refuses the picture, and errors have no text.
  function askForAccess(element: Element): void {
    if (element.getAttribute('crossorigin') === null) element.setAttribute('crossorigin', '');
  }
  for (const { prototype } of [HTMLImageElement, HTMLMediaElement, HTMLScriptElement]) {
    const { get, set } = accessorOf(prototype, 'src');
    Object.defineProperty(prototype, 'src', {
      get,
      set(this: typeof prototype, address: string) {
        askForAccess(this);
        set.call(this, own(address));
      },
    });
  }
  const { setAttribute } = Element.prototype;
  HTMLImageElement.prototype.setAttribute = function (name, value) {
    if (name === 'src') askForAccess(this);
    setAttribute.call(this, name, name === 'src' ? own(value) : value);
  };
  replace(
    window,
    'Audio',
    new Proxy(Audio, {
      construct: (Real, [address]: [string?]) => Object.assign(new Real(), address && { src: address }),
    }),
  );
  new MutationObserver((records) => {
    for (const node of records.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (!(node instanceof Element)) continue;
      if (node.matches(LOADERS)) askForAccess(node);
      node.querySelectorAll(LOADERS).forEach(askForAccess);
    }
  }).observe(document, { childList: true, subtree: true });

  const { fetch } = window;
  replace(window, 'fetch', (wanted: RequestInfo | URL, options?: RequestInit) =>
    fetch(own(wanted), { ...options, credentials: 'omit' }),
  );
  const { open } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (method: string, address: string | URL, isAsync = true) {
    open.call(this, method, own(address), isAsync as boolean);
  };

  replace(
    window,
    'Worker',
    class extends Worker {
      constructor(given: string | URL, options?: WorkerOptions) {
        const address = new URL(own(given), document.baseURI).href;
        super(address.startsWith(base) ? workerStart(address, options?.type === 'module') : given, options);
      }
    },
  );
}
