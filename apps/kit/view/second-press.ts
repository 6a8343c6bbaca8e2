/** A second press that comes sooner is a bounce or mashing: nobody has read the question yet. */
const READING_MS = 600;
/** The question is then withdrawn, so that it does not wait for the next player. */
const OPEN_MS = 5000;

/** Makes a costly button ask first, and act only when it is pressed again on purpose. */
export interface SecondPress<Name> {
  /** True if this press answers the question. Otherwise it asks the question. */
  confirms(name: Name): boolean;
  asked(): Name | undefined;
  dismiss(): void;
}

/** `changed` is called whenever the question comes or goes. */
export function createSecondPress<Name>(changed: () => void): SecondPress<Name> {
  let asked: Name | undefined;
  let askedMs = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function ask(name: Name | undefined): void {
    if (name === undefined && asked === undefined) return;
    clearTimeout(timer);
    asked = name;
    askedMs = performance.now();
    if (name !== undefined) timer = setTimeout(ask, OPEN_MS, undefined);
    changed();
  }

  return {
    confirms(name) {
      const isAnswer = asked === name && performance.now() - askedMs >= READING_MS;
      ask(isAnswer ? undefined : name);
      return isAnswer;
    },
    asked: () => asked,
    dismiss: () => ask(undefined),
  };
}
