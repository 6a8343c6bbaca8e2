// Wording that the commands share.

/** On standard error, so that it stays out of what a command prints for other programs. */
export const warn = (text: string): void => console.error(`tiltbox: ${text}`);

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;
