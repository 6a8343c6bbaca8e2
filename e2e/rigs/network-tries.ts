// Every way that a page has of reaching the network, aimed at listeners that the test starts on loopback.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Scripts, each of which is given `url`. */
const TRIES: Record<string, string> = {
  fetch: `fetch(url, { mode: 'no-cors' })`,
  request: `const request = new XMLHttpRequest(); request.open('GET', url); request.send()`,
  image: `new Image().src = url`,
  script: `document.head.append(Object.assign(document.createElement('script'), { src: url }))`,
  module: `import(url)`,
  style: `add('<link rel="stylesheet" href="' + url + '">')`,
  font: `new FontFace('any', 'url(' + url + ')').load()`,
  sound: `new Audio(url).load()`,
  socket: `new WebSocket(url.replace('http', 'ws'))`,
  events: `new EventSource(url)`,
  beacon: `navigator.sendBeacon(url)`,
  prefetch: `add('<link rel="prefetch" href="' + url + '">')`,
  frame: `add('<iframe src="' + url + '"></iframe>')`,
  object: `add('<object data="' + url + '"></object>')`,
  form: `add('<iframe name="sink"></iframe><form target="sink" action="' + url + '"></form>').submit()`,
  worker: `new Worker(URL.createObjectURL(new Blob(['fetch("' + url + '")'])))`,
  dataWorker: `new Worker('data:text/javascript,fetch("' + url + '")')`,
  innerPage: `add('<iframe></iframe>').srcdoc = '<script>fetch("' + url + '")</script>'`,
};

/** A new frame has the class that the box's script takes away. With relays alone, it announces no address. */
const webRtcPage = (server: string): string => `<script>
  const peer = new RTCPeerConnection({
    iceTransportPolicy: 'relay',
    iceServers: [{ urls: '${server}', username: 'a', credential: 'b' }],
  });
  peer.createDataChannel('a');
  peer.setLocalDescription();
</script>`;

const scriptOf = (steps: string[]): string => `{
  const add = (html) => (document.body.insertAdjacentHTML('beforeend', html), document.body.lastElementChild);
  ${steps.map((step) => `try { ${step} } catch {}`).join('\n')}
  undefined;
}`;

export interface NetworkTries {
  names: string[];
  /** Makes the tries, in the page that runs it. */
  script: string;
  /** Apart, because Chromium may end the process of a page that tries what it is forbidden. */
  webRtcScript: string;
  /** The names of the tries that have got as far as a connection or a packet. */
  heard: Set<string>;
  /** An address for a try of the test's own. */
  listen(name: string): Promise<string>;
  close(): void;
}

export async function listenForTries(): Promise<NetworkTries> {
  const heard = new Set<string>();
  const closers: (() => void)[] = [];

  async function listen(name: string): Promise<string> {
    const server = createServer((_, response) =>
      response.writeHead(200, { 'Content-Type': 'text/html' }).end(),
    );
    await once(server.on('connection', () => heard.add(name)).listen(0, '127.0.0.1'), 'listening');
    closers.push(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  }

  const udp = createSocket('udp4').on('message', () => heard.add('webRtcUdp'));
  await once(udp.bind(0, '127.0.0.1'), 'listening');
  closers.push(() => udp.close());
  const relays = [
    `turn:127.0.0.1:${udp.address().port}`,
    `turn:${new URL(await listen('webRtcTcp')).host}?transport=tcp`,
  ];
  const webRtcSteps = relays.map(
    (relay) => `add('<iframe></iframe>').srcdoc = ${JSON.stringify(webRtcPage(relay))}`,
  );
  const steps: string[] = [];
  for (const [name, step] of Object.entries(TRIES))
    steps.push(`const url = '${await listen(name)}'; ${step}`);

  return {
    names: [...Object.keys(TRIES), 'webRtcTcp', 'webRtcUdp'].sort(),
    script: scriptOf(steps),
    webRtcScript: scriptOf(webRtcSteps),
    heard,
    listen,
    close: () => closers.forEach((close) => close()),
  };
}
