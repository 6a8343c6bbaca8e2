const HEADING = '## Make a box';
/** Stands for the project's address in the README, since it has no public one. */
const ADDRESS = '<the address you got the project from>';

/** The commands that the README has a maker type on the Pi, a line each, with the address filled in. */
export function commandsIn(readme: string, address: string): string[] {
  const section = readme.split(/^(?=## )/m).find((text) => text.startsWith(`${HEADING}\n`));
  const block = /^ *```sh\n([^]*?)^ *```/m.exec(section ?? '')?.[1];
  if (!block?.includes(ADDRESS))
    throw new Error(`README.md has no commands with "${ADDRESS}" under "${HEADING}".`);
  return block
    .trim()
    .split('\n')
    .map((line) => line.trim().replace(ADDRESS, address));
}
