import { chmod, copyFile, mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type GuestKernel, run } from './kernel.ts';

const HOST_FOLDER_MODULES = ['virtio_pci', '9pnet_virtio', '9p'];

/** QEMU's own exit code does not carry the guest's, so the last line does. */
export const EXIT_LINE = 'guest exited with ';

const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** The `insmod` lines for these modules and all that they need, in order. */
async function copyModules(kernel: GuestKernel, modules: string[], into: string): Promise<string[]> {
  const lines = new Map<string, string>();
  for (const module of modules) {
    const where = ['-C', '/dev/null', '-d', kernel.dir, '-S', kernel.release];
    const plan = await run('modprobe', [...where, '--show-depends', ...module.split(' ')]);
    for (const [, file = '', parameters = ''] of plan.matchAll(/^insmod (\S+)(.*)$/gm)) {
      await copyFile(file, join(into, basename(file)));
      lines.set(file, `insmod /${basename(file)}${parameters}`);
    }
  }
  return [...lines.values()];
}

/** Writes an initramfs that mounts this computer's files read-only at /host and runs `command` among them. */
export async function writeInitramfs(
  kernel: GuestKernel,
  work: string,
  { modules, setup, command }: { modules: string[]; setup: string; command: string[] },
): Promise<string> {
  const root = join(work, 'initramfs');
  await mkdir(root);
  await copyFile(join(kernel.dir, 'busybox'), join(root, 'busybox'));
  const init = `#!/busybox sh
/busybox mkdir -p /bin /proc /sys /host
/busybox --install -s /bin
stty raw -echo
${(await copyModules(kernel, [...HOST_FOLDER_MODULES, ...modules], root)).join('\n')}
(
  set -e
  mount -t 9p -o trans=virtio,version=9p2000.L,msize=524288,cache=loose,ro host /host
  for top in '' /host; do
    mount -t proc proc $top/proc
    mount -t sysfs sys $top/sys
    mount -t devtmpfs dev $top/dev
  done
  mount -t tmpfs run /host/run
  ${setup}
  HOME=/run TMPDIR=/run chroot /host ${command.map(quote).join(' ')}
)
echo "${EXIT_LINE}$?"
reboot -f
`;
  await writeFile(join(root, 'init'), init);
  await chmod(join(root, 'init'), 0o755);
  await run('sh', ['-c', 'find . | ./busybox cpio -o -H newc > ../initramfs.cpio'], root);
  return join(work, 'initramfs.cpio');
}
