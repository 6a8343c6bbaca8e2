import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { resolve } from 'node:path';
import { sourcesFor } from './debian.ts';
import { runAsRoot } from './shell.ts';

/** A folder holding Bookworm's Node 18.20 and its libraries, unpacked and not installed. Fetched once. */
export function debianNodeRoot(architecture: string): string {
  const root = resolve('.cache/nodes', `bookworm-${architecture}`);
  if (!existsSync(root)) {
    console.error(`Unpacking Debian's Node for ${architecture} into ${root}`);
    const draft = `${root}.draft`;
    runAsRoot('rm', ['-rf', '--one-file-system', draft]);
    mkdirSync(draft, { recursive: true });
    const what = ['--variant=extract', '--include=nodejs', `--architectures=${architecture}`];
    runAsRoot('mmdebstrap', [
      ...what,
      '--quiet',
      '--skip=check/qemu',
      'bookworm',
      draft,
      ...sourcesFor('bookworm'),
    ]);
    renameSync(draft, root);
  }
  return root;
}
