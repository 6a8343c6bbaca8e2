// Holds each address on the network to its limits, so that one visitor cannot crowd out the others.
import { type Allowance, createAllowance } from '../../allowance.ts';
import type { Limits } from './limits.ts';

const MOST_REMEMBERED = 1024;

export interface Peer {
  address: string;
  /** The box itself. Every program on it shares one address, so the limits for an address would not fit. */
  isExempt: boolean;
  connections: number;
  mayConnect: Allowance;
  maySend: Allowance;
  mayLoadPage: Allowance;
  mayChange: Allowance;
}

export function createPeers(
  limits: Limits,
  isExempt: (address: string) => boolean,
): (address: string) => Peer {
  const peers = new Map<string, Peer>();

  function add(address: string): Peer {
    for (const peer of peers.size >= MOST_REMEMBERED ? peers.values() : [])
      if (peer.connections === 0) peers.delete(peer.address);
    const exempt = isExempt(address);
    const allow: typeof createAllowance = (rate) => (exempt ? () => true : createAllowance(rate));
    const mayOpen = allow(limits.newConnectionsPerAddress);
    const peer: Peer = {
      address,
      isExempt: exempt,
      connections: 0,
      mayConnect: () => (exempt || peer.connections < limits.connectionsPerAddress) && mayOpen(),
      maySend: allow(limits.messagesPerAddress),
      mayLoadPage: allow(limits.pagesPerAddress),
      mayChange: allow(limits.changesPerAddress),
    };
    peers.set(address, peer);
    return peer;
  }

  return (address) => peers.get(address) ?? add(address);
}
