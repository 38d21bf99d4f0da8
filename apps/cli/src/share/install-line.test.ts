import { expect, test } from 'vitest';
import { installLine } from './install-line.ts';

test.each([
  ['win32', 'x64', false, 'winget install --id Cloudflare.cloudflared'],
  ['darwin', 'arm64', true, 'brew install cloudflared'],
  ['darwin', 'x64', false, '/cloudflared-darwin-amd64.tgz | sudo tar'],
  ['linux', 'arm64', false, '/cloudflared-linux-arm64 && sudo chmod'],
])('on %s with %s, and Homebrew %s, the line has %j', (platform, arch, usesHomebrew, words) => {
  expect(installLine({ platform, arch }, usesHomebrew)).toContain(words);
});
