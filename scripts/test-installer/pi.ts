// A QEMU guest that starts as a Pi does: with the cmdline.txt and the initramfs that are on its card.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../package/shell.ts';
import { accelerator, boot, type Machine, until } from '../test-boot/machine.ts';
import { blankCard, USER } from './blank-card.ts';
import { createSsh, type Ssh } from './ssh.ts';

export interface Pi {
  ssh: Ssh;
  /** Resolves once ssh answers. Only the install itself gets the internet. */
  switchOn(purpose: 'install' | 'play'): Promise<Machine>;
  /** Reads what a Pi's firmware would load at the next start, and returns cmdline.txt. */
  readBootFiles(): string;
}

/** What Raspberry Pi Imager leaves on a card, as far as the installer looks. */
const imagerScript = (publicKey: string): string => `
  until test -e /dev/vdb; do sleep 1; done
  mkfs.vfat /dev/vdb; mkdir /boot/firmware
  echo '/dev/vdb /boot/firmware vfat defaults 0 0' >>/etc/fstab; systemctl daemon-reload; mount /boot/firmware
  echo 'root=/dev/vda rootfstype=ext4 rootwait' >/boot/firmware/cmdline.txt
  printf '#dtparam=i2c_arm=on\\nauto_initramfs=1\\n' >/boot/firmware/config.txt
  echo MODULES=dep >/etc/initramfs-tools/conf.d/as-on-a-pi
  mkdir /home/${USER}/.ssh; echo '${publicKey}' >/home/${USER}/.ssh/authorized_keys; chown -R ${USER}: /home/${USER}`;

/** Keeps the guest's disks in `folder`. */
export async function createPi(folder: string): Promise<Pi> {
  let system = blankCard();
  const [root, bootPartition] = [join(folder, 'root.img'), join(folder, 'boot.img')];
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  run('cp', ['--sparse=always', system.disk, root]);
  run('truncate', ['--size=512M', bootPartition]);
  const ssh = await createSsh(folder);
  const hasKvm = accelerator(system) === 'kvm';
  if (!hasKvm) console.error('There is no KVM, so this runs in software emulation and takes hours.');
  let cmdline = '';

  return {
    ssh,
    async switchOn(purpose) {
      const installing = purpose === 'install';
      const network = `user,id=net,ipv6=off,restrict=${installing ? 'off' : 'on'},hostfwd=tcp:127.0.0.1:${ssh.port}-:22`;
      const machine = await boot({
        system,
        accel: hasKvm ? 'kvm' : installing ? 'freeRunningTcg' : 'tcg',
        // Killing QEMU loses nothing that this computer has cached, so there is no need to wait for its disk.
        drives: [root, bootPartition].map((file) => `${file},cache=unsafe`),
        kernelArguments: cmdline.split(' '),
        // The smallest Pi 4's memory, and no swap.
        qemuArguments: ['-m', '1024', '-netdev', network, '-device', 'virtio-net-pci,netdev=net,romfile='],
      });
      try {
        if (!cmdline) await machine.sh(imagerScript(ssh.publicKey));
        await until('ssh', () => ssh.isUp());
      } catch (error) {
        await machine.unplug();
        throw error;
      }
      return machine;
    },
    readBootFiles() {
      system = { ...system, initrd: join(folder, 'initrd.img') };
      writeFileSync(system.initrd, ssh.pipe('sudo cat /initrd.img'));
      cmdline = ssh.pipe('cat /boot/firmware/cmdline.txt').toString().trim();
      return cmdline;
    },
  };
}
