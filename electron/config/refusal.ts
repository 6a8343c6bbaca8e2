/** The user's words inside a one-line message. */
export function quote(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return `"${shown.replace(/\s/g, ' ').replace(/\p{Cc}/gu, '\ufffd')}"`;
}

export function fail(line: number, cause: string): never {
  throw new Error(`line ${line}: ${cause}`);
}

/** For a line that is not TOML even after tidying. */
export function failToRead(text: string, line: number, advice: string): never {
  fail(line, `cannot read ${quote(text.split('\n')[line - 1]?.trim() ?? '')}: ${advice}.`);
}
