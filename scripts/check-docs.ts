// Holds the manual to the product: its commands run, its examples work, and its links lead somewhere.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scripts } from '../package.json';
import { parsePage } from '../src/study/learn/pages';
import { parseFields, splitRoute } from '../src/study/notation/query';
import { parseAnalyseLink } from '../src/study/views/analyse-link';
import { parseCompareLink } from '../src/study/views/comparison';
import { blocksIn, commandsIn, cutDown, manualIn, shellIn } from './documented';
import { withFolder } from './scratch';
import { check, tally } from './tally';

/** The length of version 0.1's. */
const MOST_WORDS = 16_900;

const PAGES = manualIn('.');
const read = (page: string): string => readFileSync(page, 'utf8');
const found = (page: string, pattern: RegExp): string[] =>
  Array.from(read(page).matchAll(pattern), ([, text]) => text);

function checkEach(name: string, items: string[], isRight: (item: string) => boolean): void {
  check(
    name,
    items.filter((item) => !isRight(item)),
    items.length,
  );
}

function leadsSomewhere(link: string): boolean {
  const [file, anchor] = link.split('#') as [string, string?];
  const anchorOf = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  return (
    existsSync(file) &&
    (!anchor ||
      found(file, /^#+ (.*)/gm)
        .map(anchorOf)
        .includes(anchor))
  );
}

function opens(route: string): boolean {
  const { path, query } = splitRoute(route);
  const [, screen, page] = path.split('/');
  if (screen === 'learn') return parsePage(page, parseFields(query), null).ok;
  return (screen === 'analyse' ? parseAnalyseLink : parseCompareLink)(query).ok;
}

// `npm start` and `npm test` are run by `check:install` and by CI itself.
for (const page of process.argv.includes('--quick') ? ['README.md'] : PAGES) {
  for (const session of commandsIn(page)) {
    const commands = session.filter((command) => !command.startsWith('npm '));
    if (commands.length === 0) continue;
    await withFolder((folder) => {
      const shell = shellIn(folder, '.');
      checkEach(`commands of ${page}`, commands, (command) => shell(cutDown(command)).status === 0);
    });
  }
}

await withFolder((folder) => {
  const shell = shellIn(folder, '.');
  writeFileSync(join(folder, 'example.mjs'), blocksIn('docs/api.md', 'js')[0]);
  writeFileSync(join(folder, 'trace.jsonl'), blocksIn('docs/formats.md', 'json')[0]);
  const examples = ['node example.mjs', 'plyscope trace trace.jsonl'];
  checkEach('examples', examples, (command) => shell(command).status === 0);
});

checkEach(
  'npm scripts',
  PAGES.flatMap((page) => found(page, /npm run ([\w:-]+)/g)),
  (name) => name in scripts,
);
checkEach(
  'routes',
  PAGES.flatMap((page) => found(page, /`(#\/(?:analyse|compare|learn\/[\w-]+)\?[^`]*)`/g)),
  opens,
);
checkEach(
  'links',
  PAGES.flatMap((page) =>
    found(page, /\]\((?!http)([^) ]+)\)/g).map((link) =>
      link.startsWith('#') ? page + link : join(dirname(page), link),
    ),
  ),
  leadsSomewhere,
);
const words = PAGES.flatMap((page) => found(page, /(\S+)/g)).length;
check(`${words} words, of at most ${MOST_WORDS}`, words > MOST_WORDS ? ['too long'] : [], 1);
process.exitCode = tally.failed > 0 ? 1 : 0;
