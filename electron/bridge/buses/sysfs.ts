import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A folder of /dev or /sys, which need not exist. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The text of a file in /sys, which may vanish at any moment. */
export function attributeAt(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8').trim() || undefined;
  } catch {
    return undefined;
  }
}

export function isRaspberryPi(root: string): boolean {
  return attributeAt(join(root, 'sys/firmware/devicetree/base/model'))?.startsWith('Raspberry Pi') ?? false;
}
