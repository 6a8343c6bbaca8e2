// The least that could work: a serial port, a WebSocket, and a page that moves a square on a canvas.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ReadlineParser, SerialPort } from 'serialport';
import { WebSocketServer } from 'ws';

const PAGE = `<!doctype html><body style="margin:0;overflow:hidden"><canvas></canvas><script>
  const canvas = document.querySelector('canvas');
  Object.assign(canvas, { width: innerWidth, height: innerHeight });
  const context = canvas.getContext('2d', { alpha: false });
  let lines = 0;
  new WebSocket('ws://' + location.host).onmessage = () => lines++;
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    context.fillStyle = '#224';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.fillStyle = '#fc3';
    context.fillRect((now / 4) % canvas.width, (lines * 20) % canvas.height, 60, 60);
  });
</script>`;

const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(PAGE));
const sockets = new WebSocketServer({ server });
new SerialPort({ path: process.argv[2] ?? '', baudRate: 115200 })
  .pipe(new ReadlineParser())
  .on('data', () =>
    sockets.clients.forEach((socket) => socket.send('{"type":"action","action":{"type":"line"}}')),
  );
server.listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
);
