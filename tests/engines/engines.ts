// Starts each browser through its own WebDriver. Playwright drives only its own builds of Firefox and WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import which from 'which';
import { chromiumPath } from '../support/chromium.ts';

const PATIENCE_MS = 60_000;

const find = (...names: string[]) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

const firefoxPath = find('firefox-esr', 'firefox');

/** geckodriver itself turns off updates, telemetry, safe browsing and the captive portal check. */
const QUIET_FIREFOX = {
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

export const ENGINES = [
  {
    name: 'Chromium',
    programs: { chromedriver: find('chromedriver'), Chromium: chromiumPath },
    capabilities: {
      'goog:chromeOptions': {
        binary: chromiumPath,
        args: [
          '--headless',
          '--disable-gpu',
          '--disable-quic',
          '--disable-background-networking',
          '--disable-component-update',
          '--disable-sync',
          // The driver may kill only a script that started the browser, which then ends when the pipe closes.
          '--remote-debugging-pipe',
          // Chromium does not start as root with its sandbox on.
          ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        ],
      },
    },
  },
  {
    name: 'Firefox',
    programs: { geckodriver: find('geckodriver'), Firefox: firefoxPath },
    // Its other port is fixed unless it is told to take a free one.
    driverArgs: ['--websocket-port=0'],
    // Without this a released Firefox ignores `services.settings.server`.
    env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    capabilities: {
      'moz:firefoxOptions': { binary: firefoxPath, args: ['-headless'], prefs: QUIET_FIREFOX },
    },
  },
  {
    name: 'WebKit',
    programs: { WebKitWebDriver: find('WebKitWebDriver'), Xvfb: find('Xvfb') },
    env: { GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    capabilities: {},
  },
];

/** A screen that nobody sees, for a browser that cannot do without one. */
async function startScreen(xvfb: string) {
  const screen = spawn(xvfb, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(screen.stdout, 'data');
  return { DISPLAY: `:${String(number).trim()}`, stop: () => screen.kill() };
}

/** A proxy that passes nothing on, so that whatever a browser wants from its maker stays on this machine. */
async function startDeadEnd() {
  const server = createServer((_, response) => response.writeHead(403).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    proxy: { proxyType: 'manual', httpProxy: address, sslProxy: address, noProxy: ['127.0.0.1'] },
    stop: () => server.close().closeAllConnections(),
  };
}

/** The browser keeps all its files in `home`. */
export async function startEngine({ programs, capabilities, driverArgs = [], env = {} }, home: string) {
  const deadEnd = await startDeadEnd();
  const screen = programs.Xvfb && (await startScreen(programs.Xvfb));
  const service = new DriverService.Builder(Object.values(programs)[0])
    .setLoopback(true)
    .addArguments(...driverArgs)
    .setEnvironment({ PATH: process.env.PATH, HOME: home, TMPDIR: home, DISPLAY: screen?.DISPLAY, ...env })
    .build();
  const executor = new Executor(service.start(PATIENCE_MS).then((url) => new HttpClient(url)));
  const driver = WebDriver.createSession(executor, { ...capabilities, proxy: deadEnd.proxy });
  const stop = async () => {
    // A driver that is stuck in a command never gets to this one.
    await Promise.race([driver.quit().catch(() => {}), setTimeout(PATIENCE_MS, null, { ref: false })]);
    await service.kill();
    screen?.stop();
    deadEnd.stop();
  };
  return { driver, stop };
}
