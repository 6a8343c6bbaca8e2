// A STAND-IN for msedge.exe, which runs under Wine. It hands its command line, and descriptors 3 and 4, to the
// test, which joins them to Linux's Chromium. It never leaves of its own accord, so it has to be killed.
import { connect, Socket } from 'node:net';

// A program with a window gets no Ctrl+C from the terminal.
process.on('SIGINT', () => undefined);

const test = connect(Number(process.env.STAND_IN_PORT), '127.0.0.1');
// Node has taken the first word for a script's path, and made it absolute.
const words = process.report.getReport() as { header: { commandLine: string[] } };
test.write(`${JSON.stringify(words.header.commandLine.slice(1))}\n`);
new Socket({ fd: 3, writable: false }).on('error', () => undefined).pipe(test, { end: false });
test.pipe(new Socket({ fd: 4, readable: false }).on('error', () => undefined));
