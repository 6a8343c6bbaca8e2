// Which of this computer's addresses phones are sent to, and who may connect to it.
import { BlockList, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** The hotspot's helper gives the box this address. */
export const HOTSPOT_ADDRESS = '10.42.0.1';
/** Containers, virtual machines and tunnels, which no phone in the room is on. */
const VIRTUAL =
  /^(docker|br-|virbr|vbox|vmnet|vmware|virtualbox|vethernet|lxc|lxd|podman|cni|u?tun|tap|wg|tailscale|zt)/i;
const WIRELESS = /^(wl|wi-?fi)/i;
const PRIVATE = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '169.254.0.0/16', 'fc00::/7', 'fe80::/10'];
const LOOPBACK = ['127.0.0.0/8', '::1/128'];

export type Interfaces = ReturnType<typeof networkInterfaces>;

export interface Network {
  address: string;
  /** Such as `192.168.1.20/24`. */
  subnet: string;
}

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

function within(subnets: string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const [address = '', bits] of subnets.map((subnet) => subnet.split('/')))
    list.addSubnet(address, Number(bits), familyOf(address));
  return (address) => list.check(address, familyOf(address));
}

export const isLoopback = within(LOOPBACK);
const isPrivate = within(PRIVATE);

/** The box's own subnet and the private ones. Nothing else on the internet is answered. */
export function neighboursOf({ subnet }: Network): (address: string) => boolean {
  return within([subnet, ...PRIVATE, ...LOOPBACK]);
}

/** The named address if this computer has it. For `auto`: the hotspot, else a private network, Wi-Fi first. */
export function chooseNetwork(wanted: string, interfaces = networkInterfaces()): Network | undefined {
  if (wanted !== 'auto' && isLoopback(wanted)) return { address: wanted, subnet: '127.0.0.0/8' };
  const all = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses.flatMap(({ address, cidr, internal }) => (internal || !cidr ? [] : { name, address, cidr })),
  );
  const rank = ({ name, address }: (typeof all)[number]): number =>
    8 * Number(address !== HOTSPOT_ADDRESS) +
    4 * Number(address.startsWith('169.254.')) +
    2 * Number(!isPrivate(address)) +
    Number(!WIRELESS.test(name));
  const [best] = all
    .filter(({ name, address }) =>
      wanted === 'auto' ? !isIPv6(address) && !VIRTUAL.test(name) : address === wanted,
    )
    .sort((one, other) => rank(one) - rank(other));
  return best && { address: best.address, subnet: best.cidr };
}
