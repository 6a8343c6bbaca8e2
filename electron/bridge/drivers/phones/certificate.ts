import { generate } from 'selfsigned';

/**
 * The dates owe nothing to the box's clock, which may be years out. Apple allows a certificate only 825 days
 * if it begins after 1 July 2019, so this one begins before. Chrome limits only public authorities' certificates.
 */
const VALID = { notBeforeDate: new Date('2019-06-01T00:00Z'), notAfterDate: new Date('2049-12-31T00:00Z') };

/** Both in PEM. It can vouch for this one address, and can sign no other certificate. */
export async function makeCertificate(address: string): Promise<{ key: string; cert: string }> {
  const made = await generate([{ name: 'commonName', value: 'Tiltbox' }], {
    ...VALID,
    keyType: 'ec',
    curve: 'P-256',
    algorithm: 'sha256',
    extensions: [
      { name: 'basicConstraints', cA: false, critical: true },
      { name: 'keyUsage', digitalSignature: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames: [{ type: 7, ip: address }] },
    ],
  });
  return { key: made.private, cert: made.cert };
}
