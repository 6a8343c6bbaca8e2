// The branches for Windows, on a disk that refuses what Windows refuses. `npm run test:windows` runs them under Wine.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pretendPlatform } from '../../e2e/rigs/platform.ts';
import { writeDurably } from './durable-file.ts';

const disk = vi.hoisted(() => ({ flushedFolders: [], flushFailure: undefined, renamesToRefuse: 0 }));
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const refuse = (code) => Promise.reject(Object.assign(new Error(code), { code }));
  return {
    ...real,
    async open(path, flags) {
      if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return real.open(path, flags);
      const failure = flags === 'r' ? 'EPERM' : disk.flushFailure;
      return {
        sync: async () => (failure ? refuse(failure) : void disk.flushedFolders.push(path)),
        close: async () => undefined,
      };
    },
    rename: (from, to) => (disk.renamesToRefuse-- > 0 ? refuse('EPERM') : real.rename(from, to)),
  };
});

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'tiltbox-durable-'));
  Object.assign(disk, { flushedFolders: [], flushFailure: undefined, renamesToRefuse: 0 });
  pretendPlatform('win32');
});
afterEach(() => rmSync(folder, { recursive: true }));

test('Windows flushes a new folder, its parents and the rename', async () => {
  await writeDurably(join(folder, 'a/b/file'), 'text');
  expect(disk.flushedFolders).toEqual([join(folder, 'a'), folder, join(folder, 'a/b')]);
});

test('a folder that Windows cannot flush is still written to, but a failing disk is told of', async () => {
  disk.flushFailure = 'EISDIR';
  await writeDurably(join(folder, 'file'), 'text');
  expect(readFileSync(join(folder, 'file'), 'utf8')).toBe('text');
  disk.flushFailure = 'EIO';
  await expect(writeDurably(join(folder, 'file'), 'text')).rejects.toThrow('EIO');
});

test('Windows waits for a reader to close the file, but not for ever', async () => {
  disk.renamesToRefuse = 3;
  await writeDurably(join(folder, 'file'), 'first');
  disk.renamesToRefuse = Infinity;
  await expect(writeDurably(join(folder, 'file'), 'second')).rejects.toThrow('EPERM');
  expect(readdirSync(folder)).toEqual(['file']);
  expect(readFileSync(join(folder, 'file'), 'utf8')).toBe('first');
});
