// Runs in the guest, and prints what it hears as JSON. Its last argument is JSON in base64.
//   host REQUESTS    sends each to the kiosk's host in turn, as its page would
//   page EXPRESSION  has the kiosk's own Chromium work it out
//   helper TALKS     says each text to that helper's socket, and gives the first line of the reply
// With no arguments it stays, and takes those from one pipe and answers on another: Node starts slowly here.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { WebSocket } from 'ws';

type Message = Record<string, unknown>;

const sockets: WebSocket[] = [];

async function openSocket(
  url: string,
  origin?: string,
): Promise<(sent: Message, key: string) => Promise<Message>> {
  const socket = new WebSocket(url, { origin });
  sockets.push(socket);
  await once(socket, 'open');
  return (sent, key) =>
    new Promise((resolve) => {
      socket.on('message', (bytes: Buffer) => {
        const heard = JSON.parse(bytes.toString()) as Message;
        if (heard[key] === sent[key]) resolve(heard);
      });
      socket.send(JSON.stringify(sent));
    });
}

async function host(requests: Message[]): Promise<Message[]> {
  const {
    origin,
    host: address,
    search,
  } = new URL(readFileSync('/var/lib/tiltbox/last-address.txt', 'utf8'));
  const ask = await openSocket(`ws://${address}/link${search}`, origin);
  const answers: Message[] = [];
  for (const [ticket, request] of requests.entries())
    answers.push(await ask({ ...request, ticket }, 'ticket'));
  return answers;
}

async function page(expression: string): Promise<unknown> {
  const [response] = (await once(get('http://127.0.0.1:9222/json'), 'response')) as [AsyncIterable<Buffer>];
  const targets = (await json(response)) as { type: string; webSocketDebuggerUrl: string }[];
  const ask = await openSocket(targets.find(({ type }) => type === 'page')?.webSocketDebuggerUrl ?? '');
  const params = { expression, awaitPromise: true, returnByValue: true };
  return ask({ id: 1, method: 'Runtime.evaluate', params }, 'id');
}

async function helper(talks: [name: string, text: string][]): Promise<string[]> {
  const replies: string[] = [];
  for (const [name, text] of talks) {
    const socket = connect({ path: `/run/tiltbox-${name}.socket` });
    socket.write(text);
    const heard = await once(createInterface(socket), 'line').catch((error: Error) => [error.message]);
    replies.push(String(heard[0]));
    // With this set, the connection is held until the process is killed.
    if (process.env.HOLD) await new Promise(() => console.log(replies.join()));
    socket.destroy();
  }
  return replies;
}

async function obey([command = '', argument = '']: string[]): Promise<string> {
  const commands: Record<string, (value: never) => Promise<unknown>> = { host, page, helper };
  const value = JSON.parse(Buffer.from(argument, 'base64').toString()) as never;
  const result = await commands[command]?.(value).then(JSON.stringify, String);
  for (const socket of sockets.splice(0)) socket.terminate();
  return `${result}\n`;
}

async function main(words: string[]): Promise<void> {
  if (words.length > 0) return void process.stdout.write(await obey(words));
  for (;;)
    await writeFile('/run/guest.out', await obey((await readFile('/run/guest.in', 'utf8')).split(' ')));
}

void main(process.argv.slice(2));
