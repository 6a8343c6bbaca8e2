import { promisify } from 'node:util';
import { gzipSync, inflate } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const MAX_SIDE_PIXELS = 4096;
/** Length, type and checksum. */
const CHUNK_FRAME_BYTES = 12;
/** Four channels of 16 bits. */
const MAX_BYTES_PER_PIXEL = 8;

/** Node 18 has no `zlib.crc32`, but a gzip stream ends in the same checksum. */
function crc32(bytes: Buffer): number {
  const packed = gzipSync(bytes, { level: 0 });
  return packed.readUInt32LE(packed.length - 8);
}

/** Rejects, with the cause, unless this is a whole PNG. It draws no pixel, so a large one delays no input. */
export async function checkPng(bytes: Buffer): Promise<void> {
  if (!bytes.subarray(0, SIGNATURE.length).equals(SIGNATURE)) throw new Error('it is not a PNG');
  const packedPixels: Buffer[] = [];
  for (let at = 8, type = ''; type !== 'IEND';) {
    const end = at + CHUNK_FRAME_BYTES + (at + 4 <= bytes.length ? bytes.readUInt32BE(at) : 0);
    if (end > bytes.length) throw new Error('it is cut short');
    if (crc32(bytes.subarray(at + 4, end - 4)) !== bytes.readUInt32BE(end - 4))
      throw new Error('it is damaged');
    type = bytes.toString('latin1', at + 4, at + 8);
    if (type === 'IDAT') packedPixels.push(bytes.subarray(at + 8, end - 4));
    at = end;
  }
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  if (Math.max(width, height) > MAX_SIDE_PIXELS)
    throw new Error(`it is over ${MAX_SIDE_PIXELS} pixels across`);
  const maxOutputLength = (width + 1) * (height + 1) * MAX_BYTES_PER_PIXEL;
  await promisify(inflate)(Buffer.concat(packedPixels), { maxOutputLength }).catch(() => {
    throw new Error('it is damaged');
  });
}
