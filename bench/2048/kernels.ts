import { readFile } from 'node:fs/promises';
import type { Method } from '../../apps/2048/ai/advice.ts';
import { type Kernel, loadKernel } from '../../apps/2048/ai/kernels.ts';
import { aiFilePath } from '../../electron/system/paths.ts';

/** A built kernel on this very thread, so that its CPU time can be read off. */
export function kernelFor(method: Method): Promise<Kernel> {
  return loadKernel(
    method,
    (name) => readFile(aiFilePath(name)),
    () => false,
  );
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function cpuMsOf(work: () => unknown): number {
  const startMs = cpuMs();
  work();
  return cpuMs() - startMs;
}
