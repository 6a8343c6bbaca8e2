// Booting under emulation takes many times longer than a round. So the guest boots once and is saved just
// before it first mounts its card; resuming it is then a fresh boot as far as the card can tell.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { connect } from 'node:net';
import { join, resolve } from 'node:path';
import { bootGuest, type Guest, type GuestOptions } from '../../e2e/rigs/qemu/guest.ts';

/** QEMU cannot save a guest that has this computer's files mounted, so it moves those it needs into memory. */
function leaveSharedFolder(): string {
  const libraries = execFileSync('ldd', [process.execPath], { encoding: 'utf8' }).match(/\/\S+/g) ?? [];
  const packages = ['koffi', '@koromix'];
  const files = [process.execPath, ...libraries, resolve('.cache/guest-*/program.mjs')];
  return `
    mkdir /ram && mount -t tmpfs ram /ram && mkdir -p /ram/dev /ram/proc /ram/card /ram/node_modules/@serialport
    (cd /host && for file in ${files.map((file) => `.${file}`).join(' ')}; do
      mkdir -p /ram/$(dirname $file) && chroot /host cat $file > /ram/$file && chmod +x /ram/$file
    done)
    ${packages.map((name) => `cp -r /host${realpathSync(`node_modules/${name}`)} /ram/node_modules/${name}`).join('\n')}
    cp /busybox /ram
    umount /host/proc /host/sys /host/dev /host/run /host
    mount --move /ram /host && mount -t devtmpfs dev /host/dev && mount -t proc proc /host/proc`;
}

/** Gives the function that resumes the guest, with the card as it then is, and hands it its order. */
export async function saveGuest(work: string, card: string): Promise<(order: string) => Promise<Guest>> {
  const [monitorPath, memory] = [join(work, 'monitor'), join(work, 'memory')];
  const options: GuestOptions = {
    program: 'bench/durability/guest.ts',
    modules: ['crc32c_generic', 'ext4'],
    drives: [card],
    setup: leaveSharedFolder(),
  };
  const first = await bootGuest({ ...options, qemuArgs: ['-monitor', `unix:${monitorPath},server,nowait`] });
  await first.waitFor(/^waiting/);
  const monitor = connect(monitorPath).resume();
  monitor.write(`migrate_set_parameter max-bandwidth 10G\nmigrate "exec:cat > ${memory}"\nquit\n`);
  await Promise.all([once(monitor, 'close'), first.exited]);

  return async (order) => {
    const guest = await bootGuest({ ...options, qemuArgs: ['-incoming', `exec:cat ${memory}`] });
    await guest.waitFor(/^waiting/);
    guest.send(order);
    return guest;
  };
}
