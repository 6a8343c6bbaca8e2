// The codes, the certificates and the hotspot's password, in one file that only the kiosk's user can read.
import { randomInt } from 'node:crypto';
import { chmod, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createSecureContext } from 'node:tls';
import * as z from 'zod';
import { writeDurably } from '../../../system/durable-file.ts';
import { codeOf, messageOf } from '../../../system/errors.ts';

export const SECRETS_FILE = 'phones.secret';
const OWNER_ONLY = 0o600;
/** Five bits each, and none that is easily taken for another. */
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';
/** The longest that keeps the QR code at 29 squares. The projector's is shorter, since it is typed. */
const CODE_CHARACTERS = { join: 24, boards: 12 };
/** A box that goes back to an earlier network shows the certificate that phones accepted there. */
const KEPT_CERTIFICATES = 4;

export function randomText(length: number): string {
  return Array.from({ length }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
}

const text = (length: number): z.ZodString => z.string().regex(new RegExp(`^[${ALPHABET}]{${length}}$`));
const certificateSchema = z.object({ address: z.string(), key: z.string(), cert: z.string() });
const schema = z.object({
  codes: z.object({ join: text(CODE_CHARACTERS.join), boards: text(CODE_CHARACTERS.boards) }),
  certificates: z.array(certificateSchema),
  /** Set while the operator has it switched on. */
  hotspot: z.object({ name: z.string(), password: z.string() }).optional(),
});
type Stored = z.infer<typeof schema>;
export type Codes = Stored['codes'];
export type Certificate = z.infer<typeof certificateSchema>;

export interface Secrets {
  get(): Stored;
  /** Holds at once. A disk that fails is logged, and the change then lasts until the kiosk stops. */
  change(patch: Partial<Stored>): Promise<void>;
  certificateFor(address: string): Promise<Certificate>;
  written(): Promise<void>;
}

export function newCodes(): Codes {
  return { join: randomText(CODE_CHARACTERS.join), boards: randomText(CODE_CHARACTERS.boards) };
}

async function read(path: string): Promise<Stored> {
  const stored = schema.parse(JSON.parse(await readFile(path, 'utf8')));
  stored.certificates.forEach(({ key, cert }) => createSecureContext({ key, cert }));
  // A copied file may have come with wider rights. A read-only disk cannot mend that.
  await chmod(path, OWNER_ONLY).catch(() => undefined);
  return stored;
}

export async function openSecrets(dataDir: string, log: (line: string) => void): Promise<Secrets> {
  const path = join(dataDir, SECRETS_FILE);
  const found = await read(path).catch((error: unknown) => {
    // The error is left out, because it may quote the key.
    if (codeOf(error) !== 'ENOENT') log(`${path} cannot be read, so phones get a new code and certificate.`);
  });
  let stored: Stored = found ?? { codes: newCodes(), certificates: [] };
  let writing = Promise.resolve();

  function change(patch: Partial<Stored>): Promise<void> {
    stored = { ...stored, ...patch };
    return (writing = writing
      .then(() => writeDurably(path, JSON.stringify(stored), OWNER_ONLY))
      .catch((error: unknown) => log(`The phones' code cannot be kept: ${messageOf(error)}`)));
  }

  return {
    get: () => stored,
    change,
    written: () => writing,
    async certificateFor(address) {
      const kept = stored.certificates.find((certificate) => certificate.address === address);
      if (kept) return kept;
      const { makeCertificate } = await import('./certificate.ts');
      const made = { address, ...(await makeCertificate(address)) };
      await change({ certificates: [made, ...stored.certificates].slice(0, KEPT_CERTIFICATES) });
      return made;
    },
  };
}
