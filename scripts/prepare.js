// npm runs this before it packs the project, and when it installs it from a git URL.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// `npm install --global` passes its settings down, and then leaves the build's tools uninstalled.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix|omit)$/i.test(name)),
);
const steps = [
  ...(existsSync('node_modules/vite') ? [] : ['node scripts/install.js']),
  'npm run --silent build',
];
// Standard output is npm's: `npm pack` prints the tarball's name there.
const { status } = spawnSync(steps.join(' && '), { shell: true, stdio: [0, 2, 2], env });
process.exit(status ?? 1);
