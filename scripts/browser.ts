// Finds a browser for the tests and benchmarks, and installs one if it may.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const VARIABLES = ['PLYSCOPE_BROWSER', 'CHROME_PATH', 'CHROME_BIN'];
const PROGRAMS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/** Chromium with no window of its own, and Debian's package of it. */
const HEADLESS_SHELL = 'chromium-headless-shell';

function fromEnvironment(): string | undefined {
  const name = VARIABLES.find((variable) => process.env[variable]);
  const path = name && process.env[name];
  if (path && !existsSync(path)) fail(`${name} is ${path}, but there is no such file.`);
  return path;
}

function fromPath(programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return programs
    .flatMap((program) => folders.map((folder) => join(folder, program)))
    .find(existsSync);
}

function fromPlaywright(): string | undefined {
  const path = chromium.executablePath();
  if (!existsSync(path)) attempt('npx playwright install --no-shell chromium');
  // The download brings no system libraries, so it may be there and still not start.
  const starts =
    existsSync(path) &&
    (process.platform !== 'linux' || spawnSync(path, ['--version']).status === 0);
  return starts ? path : undefined;
}

function fromDebian(program: string): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) return undefined;
  // The lock may be held by another check that is installing its own browser.
  const apt = 'apt-get -qq -o DPkg::Lock::Timeout=120';
  attempt(`${apt} update && ${apt} install -y --no-install-recommends ${program}`);
  return fromPath([program]);
}

function attempt(command: string): void {
  console.log(`Looking for a browser: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const { status } = spawnSync(command, { shell: true, stdio: 'ignore', env, timeout: 300_000 });
  if (status !== 0) console.log('That did not work.');
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

export function findBrowser({ headlessShell = false } = {}): string {
  const preferred = headlessShell ? HEADLESS_SHELL : 'chromium';
  return (
    fromEnvironment() ??
    fromPath([preferred, ...PROGRAMS]) ??
    fromPlaywright() ??
    fromDebian(preferred) ??
    fail(
      'No browser was found. Install Chromium or Chrome (on Debian: sudo apt-get install chromium),\n' +
        'or run "npx playwright install --with-deps chromium", or set PLYSCOPE_BROWSER to its path.',
    )
  );
}

export const findFirefox = (): string =>
  process.env.PLYSCOPE_FIREFOX ??
  fromPath(['firefox-esr', 'firefox']) ??
  fromDebian('firefox-esr') ??
  fail('No Firefox was found. Install firefox-esr, or set PLYSCOPE_FIREFOX to its path.');

/** Keeps the browser itself off the network. */
export const BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];
