// The documented commands of version 0.1, its API example and its table, as `scripts/capture-release.ts` recorded them.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fieldsIn, shellIn } from '../../scripts/documented';
import { scratchFolder } from '../support/scratch';

const STORED = 'test/support/stored';
const { commands, example } = JSON.parse(readFileSync(`${STORED}/release-v1.json`, 'utf8'));
const path = scratchFolder();

// Our own experiments repeat the commands of Lab's page at other sizes, and CI has no time for both.
const sessions = commands.filter(
  (session) =>
    process.env.PLYSCOPE_LONG ?? !session.some(({ command }) => command.includes('win-at-chess')),
);

test.each(sessions.map((session, i) => [session[0].command, session, i]))(
  'the session that begins with %s gives every record and field that it gave',
  (_, session, i) => {
    const shell = shellIn(path(String(i)), '.');
    for (const { command, fields } of session) {
      const { status, stdout, stderr } = shell(command);
      expect(status, `${command}: ${stderr}`).toBe(0);
      expect(fieldsIn(stdout), command).toEqual(expect.arrayContaining(fields.split(' ')));
    }
  },
  120_000,
);

test('its API example proves the same move', () => {
  const shell = shellIn(path('api'), '.');
  writeFileSync(path('api/example.mjs'), example);
  expect(shell('node example.mjs').stdout).toMatch(/^(?=.*outcome: 'proved')(?=.*move: 2\b)/s);
});

test('its table is read as it is, and not built again', () => {
  const shell = shellIn(path('table'), '.');
  mkdirSync(path('table/tables'));
  copyFileSync(`${STORED}/KRK-v1.table`, path('table/tables/KRK.table'));
  const { stdout, stderr } = shell('plyscope endgame "8/8/8/8/8/2k5/1R6/K7 w" --json');
  expect([stderr, JSON.parse(stdout)]).toMatchObject(['', { result: 'win', plies: 31 }]);
});
