// Debian's own kernel, plus a few modules built from its source. Nothing is installed, and root is not needed.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { attributeAt } from '../../../electron/bridge/buses/sysfs.ts';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tiltbox');
/** Holds `vmlinuz`, `busybox` and `lib/modules`. Raise the number when the recipe changes. */
const KERNEL_DIR = join(CACHE, 'guest-kernel-2');
const SOURCES = [
  ...['drivers/gpio/gpio-sim.c', 'drivers/gpio/gpiolib.h', 'kernel/irq/irq_sim.c'],
  ...['adxl345.h', 'adxl345_core.c', 'adxl345_i2c.c'].map((name) => `drivers/iio/accel/${name}`),
];
const MODULES = ['irq_sim', 'gpio-sim', 'adxl345_core', 'adxl345_i2c'];

export interface GuestKernel {
  dir: string;
  release: string;
}

export async function run(command: string, args: string[], cwd?: string): Promise<string> {
  // depmod and modprobe are not on an ordinary user's path.
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin`, LC_ALL: 'C' };
  return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 1 << 24 })).stdout;
}

/** Why this computer cannot boot a guest, or null if it can. The guest runs this computer's own Node. */
export function whyNoGuest(): string | null {
  if (process.platform !== 'linux' || process.arch !== 'x64') return 'it needs Linux on x86-64';
  const isDebian = /^ID=debian$/m.test(attributeAt('/etc/os-release') ?? '');
  return isDebian || existsSync(KERNEL_DIR) ? null : "it is built from Debian's packages";
}

async function unpackPackages(work: string): Promise<{ release: string; series: string }> {
  // Lists of its own are always fresh: the kernel that stale ones name has often left the mirror.
  await mkdir(join(work, 'lists/partial'), { recursive: true });
  const own = ['-o', `Dir::State::Lists=${work}/lists`, '-o', `Dir::Cache=${work}`];
  await run('apt-get', [...own, 'update']);
  const needs = async (name: string): Promise<string[]> =>
    (await run('apt-cache', [...own, 'depends', name])).match(/(?<=Depends: )linux-\S+/g) ?? [];

  const image = (await needs('linux-image-amd64')).find((name) => name.startsWith('linux-image-'));
  const [, release, series] = /^linux-image-((\d+\.\d+).*)$/.exec(image ?? '') ?? [];
  if (!image || !release || !series) throw new Error('apt knows no linux-image-amd64.');
  const headers = `linux-headers-${release}`;
  const tools = (await needs(headers)).filter((name) => /-common$|^linux-kbuild/.test(name));
  const packages = [image, headers, ...tools, `linux-source-${series}`, 'busybox-static'];
  await run('apt-get', [...own, 'download', ...packages], work);
  for (const file of await readdir(work)) {
    if (file.endsWith('.deb')) await run('dpkg-deb', ['-x', file, 'root'], work);
  }
  return { release, series };
}

/** Debian leaves gpio-sim out, and its ADXL345 driver takes only a chip that the firmware describes. */
async function buildModules(root: string, release: string, series: string, into: string): Promise<void> {
  const [source, headers] = [join(root, 'sim'), join(root, 'usr/src', `linux-headers-${release}`)];
  const edit = async (file: string, change: (text: string) => string): Promise<void> =>
    writeFile(file, change(await readFile(file, 'utf8')));

  await mkdir(source);
  const members = SOURCES.map((path) => `linux-source-${series}/${path}`);
  const tarball = join(root, `usr/src/linux-source-${series}.tar.xz`);
  await run('tar', ['-xf', tarball, '--occurrence', '--transform=s,.*/,,', ...members], source);
  // irq_sim is written to be built in, and calls a function that modules may not.
  await edit(
    join(source, 'irq_sim.c'),
    (text) =>
      text.replace('handle_simple_irq(irq_to_desc(irqnum))', 'generic_handle_irq(irqnum)') +
      '#include <linux/module.h>\nMODULE_LICENSE("GPL");\n',
  );
  await edit(join(source, 'adxl345_core.c'), (text) =>
    text.replace('(uintptr_t)device_get_match_data(dev)', 'ADXL345'),
  );
  await edit(join(headers, 'Makefile'), (text) => text.replaceAll('/usr/src/', `${root}/usr/src/`));
  await writeFile(join(source, 'Kbuild'), `obj-m := ${MODULES.map((name) => `${name}.o`).join(' ')}\n`);
  await run('make', ['-C', headers, `M=${source}`, 'modules']);
  await mkdir(into);
  for (const name of MODULES) await copyFile(join(source, `${name}.ko`), join(into, `${name}.ko`));
}

async function buildKernel(): Promise<void> {
  console.warn(`Building the test kernel in ${KERNEL_DIR}: a 230 MB download and a minute or two, once.`);
  await mkdir(CACHE, { recursive: true });
  const work = await mkdtemp(join(CACHE, 'building-'));
  try {
    const { release, series } = await unpackPackages(work);
    const [root, result] = [join(work, 'root'), join(work, 'result')];
    const unpacked = (path: string): string => join(root, existsSync(join(root, path)) ? '' : 'usr', path);
    await mkdir(join(result, 'lib'), { recursive: true });
    await rename(unpacked('lib/modules'), join(result, 'lib/modules'));
    await rename(unpacked('bin/busybox'), join(result, 'busybox'));
    await rename(join(root, `boot/vmlinuz-${release}`), join(result, 'vmlinuz'));
    await buildModules(root, release, series, join(result, 'lib/modules', release, 'updates'));
    await run('depmod', ['-b', result, release]);
    // Another test may have built it meanwhile.
    await rename(result, KERNEL_DIR).catch((error: unknown) => {
      if (!existsSync(KERNEL_DIR)) throw error;
    });
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}

/** Builds the kernel on first use, and keeps it. */
export async function guestKernel(): Promise<GuestKernel> {
  if (!existsSync(KERNEL_DIR)) await buildKernel();
  const [release = ''] = await readdir(join(KERNEL_DIR, 'lib/modules'));
  return { dir: KERNEL_DIR, release };
}
