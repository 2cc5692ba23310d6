import { expect, test } from 'vitest';
import { localUrlOf, sharedUrlsOf } from './network.ts';

const at = (address, more) => [{ address, family: 'IPv4', internal: false, ...more }];
const lo = at('127.0.0.1', { internal: true });

test("a home's network comes first, and a container's or a VPN's is left out", () => {
  const interfaces = {
    lo,
    docker0: at('172.17.0.1'),
    'vEthernet (WSL)': at('192.168.80.1'),
    utun3: at('10.8.0.2'),
    eth0: at('203.0.113.9'),
    eth1: at('169.254.3.4'),
    wlan0: [...at('fe80::1', { family: 'IPv6' }), ...at('192.168.1.7')],
  };
  expect(sharedUrlsOf('0.0.0.0', 8787, interfaces)).toEqual([
    'http://192.168.1.7:8787',
    'http://203.0.113.9:8787',
  ]);
});

test('a virtual network serves if it is the only one, and loopback never does', () => {
  expect(sharedUrlsOf('::', 80, { lo, wg0: at('10.8.0.2') })).toEqual(['http://10.8.0.2:80']);
  expect(sharedUrlsOf('0.0.0.0', 80, { lo })).toEqual([]);
});

test.each([
  ['0.0.0.0', 'http://127.0.0.1:8787'],
  ['::', 'http://127.0.0.1:8787'],
  ['192.168.1.7', 'http://192.168.1.7:8787'],
  ['fd00::7', 'http://[fd00::7]:8787'],
])('this machine reaches a server on %s at %s', (host, url) => {
  expect(localUrlOf(host, 8787)).toBe(url);
});
