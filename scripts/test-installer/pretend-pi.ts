// A folder that stands for a Pi, for quick tests of the installer. Its PATH holds nothing that could change this computer.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const REAL_PROGRAMS = `awk bash cat chown cut date dirname dpkg-deb env flock git grep ls mkdir mktemp mv
  readlink realpath rm script sed setsid sh stat tail tar timeout touch tr`.split(/\s+/);

const realPaths = (...names: string[]): string[] =>
  execFileSync('sh', ['-c', 'for name; do command -v "$name"; done', '-', ...names], { encoding: 'utf8' })
    .trim()
    .split('\n');

export const CMDLINE = 'console=tty1 root=PARTUUID=1234-02 rootfstype=ext4 rootwait\n';

const FILES = {
  'proc/meminfo': 'MemTotal: 1890000 kB\nMemAvailable: 1600000 kB\nSwapFree: 0 kB\n',
  'proc/cmdline': CMDLINE,
  'boot/firmware/cmdline.txt': CMDLINE,
  'boot/firmware/config.txt': 'auto_initramfs=1\n',
  'boot/initrd.img-v8': 'scripts/init-bottom/overlayroot\n',
  'etc/fstab': 'proc /proc proc defaults 0 0\nA /boot/firmware vfat defaults 0 2\nB / ext4 defaults 0 1\n',
  calls: '',
};

/** A fresh Raspberry Pi OS Lite, where everything succeeds. A test's own script for a program runs before these. */
const standIns = (): Record<string, string> => ({
  id: 'echo 0',
  getent: 'exit 2',
  dpkg: `case $1 in --print-architecture) echo arm64 ;; --compare-versions) exec ${realPaths('dpkg').join()} "$@" ;; esac`,
  'dpkg-query': 'exit 1',
  'apt-cache': 'echo "  Candidate: 20.19.2+dfsg-1"',
  'apt-get':
    'case $* in *" npm") npm="$TILTBOX_TEST_ROOT/npm-from-apt"; [ ! -e "$npm" ] || mv "$npm" "${0%/*}/npm" ;; esac',
  npm: `[ "$1" = ci ] || exit 0
    echo "building $(ls -A | tr '\\n' ' ')" >>"$TILTBOX_TEST_ROOT/calls"
    mkdir -p node_modules/.bin release; touch release/tiltbox_1.0.0_arm64.deb
    mv "$TILTBOX_TEST_ROOT/tsx" node_modules/.bin`,
  df: 'printf "Avail\\n 9000\\n"',
  findmnt: 'case $* in *SOURCE*) echo /dev/mmcblk0p2 ;; *) echo rw,relatime ;; esac',
  setpriv: 'shift 3; exec "$@"',
  systemctl: 'case $* in *is-active*) exit 3 ;; get-default) echo graphical.target ;; esac',
  sleep: `exec ${realPaths('sleep').join()} 0.02`,
  lsinitramfs: 'cat "$1"',
  ...Object.fromEntries(
    'busybox mount mountpoint overlayroot-chroot sync tiltbox-keep-scores update-initramfs'
      .split(' ')
      .map((name) => [name, '']),
  ),
});

export interface Outcome {
  status: number;
  output: string;
}

export interface PretendPi {
  /** The real path of one of its files. The clone is home/tiltbox, and was cloned from origin. */
  path(file: string): string;
  read(file: string): string;
  write(file: string, text: string): void;
  /** Has a program run this script first. The script calls `exit` to replace what the program usually does. */
  pretend(program: string, script: string): void;
  git(folder: string, ...args: string[]): void;
  /** The stand-ins that were run, a line each with its arguments. */
  calls(): string;
  /** Runs a command in the home folder. With `answers` it has a terminal, and each question gets the next one. */
  run(command: string, answers?: string[]): Promise<Outcome>;
  remove(): void;
}

export function pretendPi(): PretendPi {
  const root = mkdtempSync(join(tmpdir(), 'tiltbox-installer-'));
  const path = (file: string): string => join(root, file);
  const read = (file: string): string => readFileSync(path(file), 'utf8');
  const usual = standIns();

  function write(file: string, text: string): void {
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(path(file), text, { mode: 0o755 });
  }
  const standIn = (program: string, script: string): string =>
    `#!/bin/sh\necho "${program} $*" >>"${path('calls')}"\n${script}\n${usual[program] ?? ''}\n`;
  const pretend = (program: string, script: string): void =>
    write(`usr/bin/${program}`, standIn(program, script));
  function git(folder: string, ...args: string[]): void {
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@localhost'];
    const env = { PATH: process.env.PATH, HOME: root };
    execFileSync('git', ['-C', path(folder), ...author, ...args], { env, stdio: 'pipe' });
  }

  for (const folder of ['home', 'run', 'var/log', 'var/lib/dpkg/updates'])
    mkdirSync(path(folder), { recursive: true });
  for (const [file, text] of Object.entries(FILES)) write(file, text);
  for (const program of Object.keys(usual)) if (program !== 'npm') pretend(program, '');
  write('npm-from-apt', standIn('npm', ''));
  for (const real of realPaths(...REAL_PROGRAMS))
    symlinkSync(real, path(`usr/bin/${real.replace(/.*\//, '')}`));
  for (const part of ['install.sh', 'deploy/installer', 'deploy/root/usr/sbin'])
    cpSync(part, path(`origin/${part}`), { recursive: true });
  git('origin', 'init');
  git('origin', 'add', '.');
  git('origin', 'commit', '-m', 'First');
  git('home', 'clone', path('origin'), 'tiltbox');

  async function run(command: string, answers?: string[]): Promise<Outcome> {
    write('tsx', standIn('tsx', 'echo "Made the Chromium flavour for arm64."'));
    const env = { PATH: path('usr/bin'), TILTBOX_TEST_ROOT: root, SHELL: '/bin/sh' };
    const [program, args] = answers
      ? ['script', ['--quiet', '--return', '--command', `exec ${command}`, '/dev/null']]
      : ['sh', ['-c', `exec ${command} 2>&1`]];
    const child = spawn(program, args, { cwd: path('home'), env });
    let output = '';
    child.stdout.on('data', (chunk) => {
      output += String(chunk);
      // Ctrl+D, so that a question too many ends the run.
      if (/\[(y\/N|Y\/n)\] $/.test(output)) child.stdin.write(answers?.shift() ?? '\x04');
    });
    const [status] = (await once(child, 'close')) as [number];
    return { status, output };
  }

  return {
    path,
    read,
    write,
    pretend,
    git,
    run,
    calls: () => read('calls'),
    remove: () => rmSync(root, { recursive: true }),
  };
}
