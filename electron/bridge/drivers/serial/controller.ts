import type { Text } from '../../../../apps/kit/text.ts';
import type { Control } from '../../../../firmware-protocol/action.ts';
import type { ControllerMessage } from '../../../../firmware-protocol/codec.ts';
import type { Output } from '../../../../firmware-protocol/output.ts';
import type { DeviceReport, Sink } from '../../driver.ts';
import { connect, type Connection } from './connection.ts';
import { createInputs } from './inputs.ts';
import type { OpenPort } from '../../buses/serial.ts';
import {
  missingProblem,
  namelessProblem,
  openProblem,
  sensorlessProblem,
  silentProblem,
} from './problems.ts';
import type { Seats } from './seats.ts';
import { watchSensors } from './sensor-watch.ts';
import type { DropReason } from './messages.ts';
import { type Unreadable, unreadableProblem } from './unreadable.ts';

/** An Uno's bootloader takes up to three seconds; this leaves time for every request to greet. */
const GREETING_MS = 6000;
/** udev and ModemManager each hold a new port for a moment, which is not worth a word on screen. */
const QUIET_FAILURES = 5;

export interface Controller {
  /** Called again and again with where the port now is, or null: opens or closes it as needed. */
  syncPort(path: string | null): void;
  show(output: Output): void;
  close(): Promise<void>;
}

export interface ControllerOptions {
  id: string;
  /** What to call it until it greets. */
  label: string;
  /** A named port is a controller from the start; any other has one chance to greet. */
  isNamed: boolean;
  /** It is sent nothing until it has sent a good line. */
  speaksFirst?: boolean;
  baud: number;
  open: OpenPort;
  nowMs(): number;
  sink: Sink;
  seats: Seats;
  /** What the displays should be showing. */
  pictures(): Output[];
}

/** One device on a serial port, across every closing and reopening of that port. */
export function createController(options: ControllerOptions): Controller {
  const { id, label, isNamed, speaksFirst, baud, sink, seats } = options;
  let status: DeviceReport & { droppedLines: number } = {
    id,
    kind: 'serial',
    name: label,
    state: 'waiting',
    droppedLines: 0,
  };
  let current: { path: string; connection: Connection } | undefined;
  /** An opening or a closing that is under way. */
  let pending: Promise<void> | undefined;
  let greeting: string | undefined;
  let controls: Control[] | undefined;
  let greetingTimer: NodeJS.Timeout | undefined;
  let sentBeforeGreeting = false;
  let wentSilent = false;
  /** Set while nothing that the port sends can be read. */
  let unreadable: Text | undefined;
  let failures = 0;
  let isDone = false;

  const sensors = watchSensors(() => report(status.state));
  const isTrusted = (): boolean => isNamed || greeting !== undefined;

  function report(state: DeviceReport['state'], problem = unreadable): void {
    if (sensors.isMissing()) problem ??= sensorlessProblem(greeting ?? label);
    const { kind, droppedLines } = status;
    status = {
      id,
      kind,
      name: greeting ?? label,
      state,
      droppedLines,
      ...(controls && { controls }),
      ...(problem && { problems: [problem] }),
    };
    sink.status(status);
  }

  function track(work: Promise<void>): void {
    pending = work.finally(() => (pending = undefined));
  }

  function disconnect(): void {
    clearTimeout(greetingTimer);
    seats.leave(id);
    sensors.reset();
    unreadable = controls = undefined;
    if (current) track(current.connection.close());
    current = undefined;
  }

  /** Opening resets many boards, so one that is no controller is left alone until it is plugged in again. */
  function giveUp(path: string): void {
    const problem = sentBeforeGreeting ? namelessProblem(path) : unreadable;
    isDone = true;
    disconnect();
    report('failed', problem);
  }

  async function open(path: string): Promise<void> {
    const read = createInputs(id, sink, () => seats.take(id, greeting), options.nowMs);

    function onMessage(message: ControllerMessage): boolean {
      if (message.type === 'hello') greeting = message.name;
      if (!isTrusted()) {
        sentBeforeGreeting = true;
        return false;
      }
      clearTimeout(greetingTimer);
      wentSilent = false;
      if (message.type === 'controls') ({ controls } = message);
      if (status.state !== 'connected' || ['hello', 'controls'].includes(message.type)) report('connected');
      sensors.read(message);
      read(message);
      return true;
    }

    function onDropped(line: string, reason: DropReason): void {
      sink.status((status = { ...status, droppedLines: status.droppedLines + 1 }));
      sink.dropped(isNamed ? label : path, line, reason);
    }

    function onUnreadable(trouble: Unreadable | undefined): void {
      unreadable = trouble && unreadableProblem(isNamed ? label : path, baud, trouble);
      report(status.state);
    }

    function onEnded(why: 'lost' | 'silent'): void {
      if (!isTrusted()) return giveUp(path);
      wentSilent = why === 'silent';
      disconnect();
      if (wentSilent) report('waiting', silentProblem(status.name));
      else report('missing', isNamed ? missingProblem(label) : undefined);
    }

    try {
      const connection = await connect(
        options.open,
        { path, baud, speaksFirst },
        {
          message: onMessage,
          dropped: onDropped,
          unreadable: onUnreadable,
          ended: onEnded,
        },
      );
      current = { path, connection };
      failures = 0;
      options.pictures().forEach(connection.show);
      if (!isTrusted()) greetingTimer = setTimeout(() => giveUp(path), GREETING_MS);
      // One that went silent is reopened once, which resets it, and counts as connected again when it sends a line.
      if (wentSilent) report('waiting', silentProblem(status.name));
      else report(isTrusted() ? 'connected' : 'waiting');
    } catch (error) {
      if (isNamed || ++failures > QUIET_FAILURES)
        report('failed', openProblem(isNamed ? label : path, error));
      else report('waiting');
    }
  }

  return {
    syncPort(path) {
      if (isDone || pending || path === current?.path) return;
      if (path !== null && !current) return track(open(path));
      disconnect();
      wentSilent = false;
      report('missing', missingProblem(label));
    },
    show: (output) => current?.connection.show(output),
    async close() {
      isDone = true;
      while (pending) await pending;
      disconnect();
      sink.forget(id);
      await pending;
    },
  };
}
