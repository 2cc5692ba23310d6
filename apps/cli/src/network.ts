import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';

/** The hosts that mean every address of this machine. */
const WILDCARDS = ['0.0.0.0', '::'];

/** The ranges that are kept for private networks, the likeliest to be a home's first. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** What a machine calls itself when no network has given it an address. */
const SELF_ASSIGNED = /^169\.254\./;

/** How the names of containers', virtual machines' and VPNs' interfaces begin. No phone is on one. */
const VIRTUAL_INTERFACES = [
  'br-',
  'bridge',
  'docker',
  'lxc',
  'lxd',
  'podman',
  'tailscale',
  'tap',
  'tun',
  'utun',
  'vbox',
  'veth',
  'virbr',
  'virtualbox',
  'vmnet',
  'vmware',
  'wg',
  'zt',
];

type Interfaces = ReturnType<typeof networkInterfaces>;

const urlOf = (address: string, port: number): string =>
  `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;

const isVirtual = (name: string): boolean =>
  VIRTUAL_INTERFACES.some((start) => name.toLowerCase().startsWith(start));

function rankOf(address: string): number {
  const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
  return range >= 0 ? range : PRIVATE_RANGES.length;
}

/** This machine's IPv4 addresses, the likeliest to be on a phone's network first. */
function lanAddresses(interfaces: Interfaces): string[] {
  const all = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses.map((address) => ({ name, ...address })),
  );
  const usable = all.filter(
    ({ family, internal, address }) =>
      family === 'IPv4' && !internal && !SELF_ASSIGNED.test(address),
  );
  const real = usable.filter(({ name }) => !isVirtual(name));
  const addresses = (real.length > 0 ? real : usable).map(({ address }) => address);
  return addresses.sort((one, other) => rankOf(one) - rankOf(other));
}

/** Where this machine reaches a server of its own that listens on `host`. */
export function localUrlOf(host: string, port: number): string {
  return urlOf(WILDCARDS.includes(host) ? LOOPBACK : host, port);
}

/** Where others reach that server, the likeliest first. Empty if this machine is on no network. */
export function sharedUrlsOf(host: string, port: number, interfaces?: Interfaces): string[] {
  if (!WILDCARDS.includes(host)) return [urlOf(host, port)];
  return lanAddresses(interfaces ?? networkInterfaces()).map((address) => urlOf(address, port));
}
