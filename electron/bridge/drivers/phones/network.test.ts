import { expect, it } from 'vitest';
import { readAddress } from './address.ts';
import { chooseNetwork, neighboursOf } from './network.ts';

const having = (cards) =>
  Object.fromEntries(
    Object.entries({ lo: '127.0.0.1', ...cards }).map(([name, address]) => [
      name,
      [{ address, cidr: `${address}/24`, internal: name === 'lo' }],
    ]),
  );

it.each([
  [{}, undefined],
  [{ docker0: '172.17.0.1', tun0: '10.8.0.2', 'vEthernet (WSL)': '172.20.0.1', eth0: 'fe80::1' }, undefined],
  [{ eth0: '192.168.1.5', wlan0: '192.168.2.7' }, '192.168.2.7'],
  [{ wlan0: '192.168.2.7', wlan1: '10.42.0.1' }, '10.42.0.1'],
  [{ wlan0: '203.0.113.9', eth0: '10.0.0.2' }, '10.0.0.2'],
  [{ wlan0: '169.254.3.3', eth0: '203.0.113.9' }, '203.0.113.9'],
])('of %j, chooses %s', (cards, address) => {
  expect(chooseNetwork('auto', having(cards))?.address).toBe(address);
});

it('takes a named address only if the computer has it, and never another in its place', () => {
  const cards = having({ docker0: '172.17.0.1', wlan0: '192.168.2.7' });
  const chosen = ['172.17.0.1', '192.168.2.8', '127.0.0.1'].map(
    (address) => chooseNetwork(address, cards)?.address,
  );
  expect(chosen).toEqual(['172.17.0.1', undefined, '127.0.0.1']);
});

it('answers its own subnet and private ones, and not the rest of the internet', () => {
  const isNeighbour = neighboursOf({ address: '203.0.113.9', subnet: '203.0.113.9/24' });
  expect(['203.0.113.77', '10.1.2.3', '198.51.100.1', '2001:db8::1'].map(isNeighbour)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

it('reads an address as people type it', () => {
  const typed = [' LocalHost', '0.0.0.0', '[::1]', '192.168.1.20', '192.168.1', 'tiltbox.local'];
  expect(typed.map(readAddress)).toEqual(['127.0.0.1', 'auto', '::1', '192.168.1.20', undefined, undefined]);
});
