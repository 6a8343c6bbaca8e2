// Builds whatever is out of date. Name parts to build only those: `npm run build -- kernels node`.
import { GAMES } from '../apps/index.ts';
import { buildElectron } from './build/electron.ts';
import { buildKernels } from './build/kernels.ts';
import { findViews, listingFaults } from './build/listings.ts';
import { buildNode } from './build/node.ts';
import { buildPhone } from './build/phone.ts';
import { buildWeb } from './build/web.ts';

const parts: Record<string, () => Promise<void>> = {
  kernels: buildKernels,
  node: buildNode,
  electron: buildElectron,
  web: buildWeb,
  phone: buildPhone,
};
const named = process.argv.slice(2);

const faults = listingFaults(GAMES, findViews());
for (const fault of faults) console.error(`apps/index.ts: ${fault}`);
if (faults.length > 0) process.exit(1);

for (const name of named.length > 0 ? named : Object.keys(parts)) {
  const build = parts[name];
  if (!build) throw new Error(`No part is called "${name}". Choose from: ${Object.keys(parts).join(', ')}.`);
  await build();
}
