// `npm run make-figure`: runs "Which search, when" for the lesson of that name.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const FILE = 'src/study/experiments/which-search/measured.json';

const command = ['dist/cli/plyscope.js', 'which-search', '--each', '20', '--json'];
const lines = execFileSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 1e8 });
const { budgets, kinds, rows } = JSON.parse(lines.trim().split('\n').at(-1) ?? '') as Record<
  string,
  unknown
>;
writeFileSync(FILE, JSON.stringify({ budgets, kinds, rows }));
