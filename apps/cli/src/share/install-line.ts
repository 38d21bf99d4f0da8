import { existsSync } from 'node:fs';

const RELEASES = 'https://github.com/cloudflare/cloudflared/releases/latest/download';

/** Cloudflare's names for the processors that Node names otherwise. */
const PROCESSORS: Record<string, string> = { x64: 'amd64', ia32: '386' };

const hasHomebrew = () => ['/opt/homebrew/bin/brew', '/usr/local/bin/brew'].some((file) => existsSync(file));

/** The one line that installs `cloudflared` on a system. */
export function installLine({ platform, arch } = process, usesHomebrew = hasHomebrew()): string {
  const processor = PROCESSORS[arch] ?? arch;
  if (platform === 'win32') return 'winget install --id Cloudflare.cloudflared';
  if (platform !== 'darwin') {
    const file = '/usr/local/bin/cloudflared';
    return `sudo curl -fL -o ${file} ${RELEASES}/cloudflared-linux-${processor} && sudo chmod +x ${file}`;
  }
  if (usesHomebrew) return 'brew install cloudflared';
  return `sudo mkdir -p /usr/local/bin && curl -fL ${RELEASES}/cloudflared-darwin-${processor}.tgz | sudo tar -xz -C /usr/local/bin`;
}
