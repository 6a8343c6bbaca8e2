import { EventEmitter } from 'node:events';

/** Anything that the stand-in does not model is an error, never a silent `undefined`. */
export function strict<Members extends object>(name: string, members: Members): Members {
  return new Proxy(members, {
    get(target, key) {
      if (typeof key === 'symbol' || key in target) return Reflect.get(target, key);
      throw new Error(`The stand-in for Electron does not model ${name}.${key}.`);
    },
  });
}

type Listener = (...args: unknown[]) => void;

export interface Events {
  on(event: string, listener: Listener): void;
  off(event: string, listener: Listener): void;
  emit(event: string, ...args: unknown[]): void;
  /** Emits an event that can be cancelled, and tells whether it was. */
  isPrevented(event: string, details?: object): boolean;
}

/** An emitter that refuses listeners for events which it will never send. */
export function events(name: string, known: string[]): Events {
  const emitter = new EventEmitter();
  return {
    on(event, listener) {
      if (!known.includes(event))
        throw new Error(`The stand-in for Electron has no ${name} event "${event}".`);
      emitter.on(event, listener);
    },
    off: (event, listener) => void emitter.off(event, listener),
    emit: (event, ...args) => void emitter.emit(event, ...args),
    isPrevented(event, details) {
      let defaultPrevented = false;
      emitter.emit(event, { ...details, preventDefault: () => (defaultPrevented = true) });
      return defaultPrevented;
    },
  };
}
