// Tells the kiosk's page what goes wrong in the game, for the log and for whoever is writing it.
import type { Send } from './protocol.ts';

/** A game that fails in each frame says the same thing for ever. */
const MOST_PROBLEMS = 50;

export function reportProblems(send: Send, base: string): void {
  const said = new Set<string>();
  const short = (text: string): string => text.replaceAll(base, '');

  function report(message: string, address?: string, line?: number): void {
    const file = address === base ? 'index.html' : address && short(address);
    const problem = { message: short(message), file: file || undefined, line: line || undefined };
    const whole = JSON.stringify(problem);
    if (said.has(whole) || said.size >= MOST_PROBLEMS) return;
    said.add(whole);
    send({ type: 'problem', ...problem });
  }

  addEventListener(
    'error',
    (event: Event) => {
      if (event instanceof ErrorEvent) return report(event.message, event.filename, event.lineno);
      const { src, href } = event.target as { src?: unknown; href?: unknown };
      const address = src || href;
      if (typeof address === 'string' && address.startsWith(base)) report(`Cannot load ${address}.`);
    },
    true,
  );
  addEventListener('unhandledrejection', ({ reason }) => {
    const stack = reason instanceof Error ? (reason.stack ?? '') : '';
    const [, file, line] = /(http:[^\s()]+):(\d+):\d+/.exec(stack) ?? [];
    report(`Uncaught (in promise) ${String(reason)}`, file, Number(line));
  });
  addEventListener('securitypolicyviolation', ({ blockedURI, sourceFile, lineNumber }) =>
    report(`The box has no network, so ${blockedURI} was not loaded.`, sourceFile, lineNumber),
  );
  const { error } = console;
  console.error = (...parts: unknown[]) => {
    error(...parts);
    report(
      parts.map((part) => (Object(part) === part && !(part instanceof Error) ? '…' : String(part))).join(' '),
    );
  };
}
