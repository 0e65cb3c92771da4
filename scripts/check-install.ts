// Installs the project outside the checkout, from a tarball and from a git URL, and uses each.
import { execFileSync, spawn } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { withFolder } from './scratch';
import { withServedApp } from './served-app';
import { check, tally } from './tally';

const MOST_BYTES = 10_000_000;
const MATE_IN_ONE = '6k1/5ppp/8/8/8/8/8/R5K1 w';

// As in a user's shell, and not as under `npm run`.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
  ),
);
const run = (cwd: string, program: string, ...words: string[]): string =>
  execFileSync(program, words, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** The working tree as a repository of its own, so that building it leaves this one alone. */
function copyProject(to: string): void {
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(to, file));
  const git = (...words: string[]) =>
    run(to, 'git', '-c', 'user.name=Plyscope', '-c', 'user.email=plyscope@invalid', ...words);
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '-m', 'The working tree');
}

async function checkInstall(kind: string, from: string, folder: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', from);
  const command = join(folder, 'node_modules/.bin/plyscope');
  const plyscope = (...words: string[]): string => run(folder, command, ...words, '--json');
  const works: Record<string, boolean> = {};

  for (const engine of ['builtin', 'stockfish']) {
    const search = ['--engine', engine, '--depth', '3'];
    const analysis = plyscope('analyse', MATE_IN_ONE, ...search);
    works[`analyse with ${engine}`] = /"type":"result".*"bestMove":"a1a8"/.test(analysis);
    plyscope('go-deep', 'set:openings', '--sample', '4', '--out', engine, ...search);
    const report = plyscope('report', engine, '--html', `${engine}.html`);
    works[`go-deep with ${engine}`] = report.includes('{"type":"rates","depth":3,"n":4,');
  }

  const scoreBy = (evaluation: string) =>
    /"type":"result".*?"score":(\{"cp":-?\d+\})/.exec(
      plyscope('analyse', '1. e4 c5', '--depth', '4', '--evaluation', evaluation),
    )?.[1];
  const [learned, handwritten] = ['learned', 'handwritten'].map(scoreBy);
  works['the learned evaluation'] = learned !== undefined && learned !== handwritten;
  works.review = /"san":"g4".*"mark":"\?\?"/.test(
    plyscope('review', '1. f3 e5 2. g4 Qh4#', '--nodes', '2000'),
  );

  await withServedApp(async (url) => {
    const page = await (await fetch(url)).text();
    const sources = Array.from(page.matchAll(/src="([^"]*\.js)"/g), ([, src]) => new URL(src, url));
    const scripts = await Promise.all(sources.map((source) => fetch(source)));
    works.serve =
      scripts.every(({ ok }) => ok) &&
      ((await scripts.at(-1)?.text())?.includes('Plyscope') ?? false);
  }, command);

  cpSync(join(folder, 'node_modules/plyscope/examples/nim.js'), join(folder, 'nim.js'));
  works['the example'] = run(folder, process.execPath, 'nim.js').includes(
    'proof: proved, {"heap":2,"take":3}',
  );
  // This throws unless the example has the published types, and a wrong name does not.
  writeFileSync(
    join(folder, 'nim.js'),
    `${readFileSync(join(folder, 'nim.js'), 'utf8')}// @ts-expect-error\nsearch(nim, [], { algorithm: '' });`,
  );
  const strict = ['--noEmit', '--strict', '--checkJs', '--module', 'nodenext'];
  run(folder, resolve('node_modules/.bin/tsc'), ...strict, 'nim.js');

  const names = Object.keys(works);
  check(
    `installed from ${kind}`,
    names.filter((name) => !works[name]),
    names.length,
  );
}

/** As the README has it, with an engine of the user's own. */
async function checkStart(project: string): Promise<void> {
  const words = ['start', '--', '--no-open', '--port', '0', '--engine', 'builtin'];
  const npm = spawn('npm', words, {
    cwd: project,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let offers = '';
  for await (const line of createInterface(npm.stdout)) {
    const url = /^Plyscope is at (.*)/.exec(line)?.[1];
    if (!url) continue;
    offers = await (await fetch(`${url}engines`)).text();
    if (npm.pid) process.kill(-npm.pid);
  }
  check('npm start', offers.includes('Plyscope') ? [] : ['it offered no engine'], 1);
}

await withFolder(async (folder) => {
  const project = join(folder, 'plyscope');
  copyProject(project);
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'));
  await checkStart(project);
  const tarball = join(project, run(project, 'npm', 'pack', '--silent').trim());
  const { size } = statSync(tarball);
  check(`the package, ${(size / 1e6).toFixed(1)} MB`, size < MOST_BYTES ? [] : ['too large'], 1);
  await checkInstall('the tarball', tarball, join(folder, 'from-tarball'));
  // It installs every build tool again, which does not fit CI's 20 minutes.
  if (process.argv.includes('--quick')) return;
  await checkInstall('a git URL', `git+${pathToFileURL(project).href}`, join(folder, 'from-git'));
});
process.exitCode = tally.failed > 0 ? 1 : 0;
