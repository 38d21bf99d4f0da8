import { expect, test, vi } from 'vitest';
import { homeAddresses, onHomeNetwork } from './home-network.ts';

vi.mock('node:os', () => {
  const at = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
  const networkInterfaces = () => ({
    'vEthernet (WSL)': at('192.168.80.1'),
    'Ethernet 2': at('192.168.56.1'),
    Loopback: at('127.0.0.1', true),
    'Wi-Fi': at('10.0.0.23'),
  });
  return { networkInterfaces };
});

test('a real adapter comes before virtual ones', () => {
  expect(homeAddresses().map(({ name }) => name)).toEqual(['Wi-Fi', 'vEthernet (WSL)', 'Ethernet 2']);
});

test("passwords take the place of Google's sign-in on a home network", () => {
  const settings = { PORT: 4242, OIDC_ISSUER: 'https://accounts.google.com' };
  expect(onHomeNetwork(settings, { GOOGLE_CLIENT_ID: 'id', GOOGLE_CLIENT_SECRET: 'secret' })).toMatchObject({
    PUBLIC_URL: 'http://10.0.0.23:4242',
    LOCAL_ACCOUNTS: 'on',
    GOOGLE_CLIENT_ID: '',
  });
});
