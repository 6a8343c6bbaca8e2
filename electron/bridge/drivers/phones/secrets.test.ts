import { X509Certificate } from 'node:crypto';
import { chmodSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { openSecrets, SECRETS_FILE } from './secrets.ts';

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'tiltbox-secrets-'))));
afterEach(() => {
  vi.useRealTimers();
  rmSync(folder, { recursive: true });
});

it.each(['1970-01-01', '2090-01-01'])(
  "makes a certificate that keeps Apple's rules with the clock at %s",
  async (day) => {
    vi.useFakeTimers({ now: new Date(day), toFake: ['Date'] });
    const { cert } = await (await openSecrets(folder, expect.unreachable)).certificateFor('192.168.1.20');
    vi.useRealTimers();
    const made = new X509Certificate(cert);
    expect([made.subjectAltName, made.keyUsage, made.ca]).toEqual([
      'IP Address:192.168.1.20',
      ['1.3.6.1.5.5.7.3.1'],
      false,
    ]);
    // The signature's algorithm is ECDSA with SHA-256.
    expect(made.raw.toString('hex')).toContain('2a8648ce3d040302');
    expect(Date.parse(made.validFrom)).toBeLessThan(Date.parse('2019-07-01'));
    expect(Date.parse(made.validTo)).toBeGreaterThan(Date.now());
  },
);

it('keeps the codes and each address its certificate, where only its user can read them', async () => {
  const path = join(folder, SECRETS_FILE);
  const first = await openSecrets(folder, expect.unreachable);
  const [home, hall] = [await first.certificateFor('10.0.0.2'), await first.certificateFor('10.0.0.3')];
  expect(home.key).not.toBe(hall.key);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  chmodSync(path, 0o644);
  const second = await openSecrets(folder, expect.unreachable);
  expect([second.get().codes, await second.certificateFor('10.0.0.2')]).toEqual([first.get().codes, home]);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

it.each([
  ['cut short', (stored) => JSON.stringify(stored).slice(0, 200)],
  ['given an easy code', (stored) => JSON.stringify({ ...stored, codes: { join: '', boards: '' } })],
  ['holding a damaged key', (stored) => JSON.stringify(stored).replace('BEGIN PRIVATE', 'BEGIN PIRATE')],
])('starts afresh from a file that is %s, and says so', async (_how, damage) => {
  const first = await openSecrets(folder, expect.unreachable);
  await first.certificateFor('10.0.0.2');
  writeFileSync(join(folder, SECRETS_FILE), damage(first.get()));
  const log = vi.fn();
  const { codes } = (await openSecrets(folder, log)).get();
  expect(codes.join).toHaveLength(24);
  expect(codes.join).not.toBe(first.get().codes.join);
  expect(log).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('cannot be read'));
});

it('works from memory when nothing can be stored', async () => {
  writeFileSync(join(folder, 'file'), '');
  const log = vi.fn();
  const secrets = await openSecrets(join(folder, 'file'), log);
  expect((await secrets.certificateFor('10.0.0.2')).cert).toContain('CERTIFICATE');
  expect(log).toHaveBeenLastCalledWith(expect.stringContaining('cannot be kept'));
});
