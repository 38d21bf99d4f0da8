import { execSync, spawn } from 'node:child_process';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const pathOf = (program) => execSync(`command -v ${program}`, { encoding: 'utf8' }).trim();

/** Each one's WebDriver program, and what to ask of it. */
export const BROWSERS = {
  Chromium: () => [
    'chromedriver',
    {
      browserName: 'chrome',
      'goog:chromeOptions': {
        binary: pathOf('chromium'),
        args: ['--headless', '--disable-background-networking', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
      },
    },
  ],
  Firefox: () => ['geckodriver', { browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } }],
  WebKit: () => ['WebKitWebDriver', { browserName: 'MiniBrowser' }],
};

/** With no graphics card WebKit emulates one to composite its layers, which doubles the work of a match. */
const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };

/** Gives `use` a new browser, and closes it afterwards. The signal ends a driver that has stopped answering. */
export async function withBrowser(name, signal, use) {
  const [program, capabilities] = BROWSERS[name]();
  const port = await findFreePort('127.0.0.1');
  const service = spawn(pathOf(program), [`--port=${port}`], { stdio: 'ignore', env });
  signal.addEventListener('abort', () => service.kill());
  const url = `http://127.0.0.1:${port}`;
  try {
    await waitForServer(url, 120_000);
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    return await use(driver).finally(() => driver.quit());
  } finally {
    service.kill();
  }
}
