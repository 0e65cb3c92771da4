// What `--engine` and its kin mean. Only here does text become a program to run.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { split } from 'shlex';
import { STOCKFISH_SCRIPT } from '../../study/jobs/engines';
import { quote } from '../../study/notation/parsed';
import { countSchema } from '../../study/notation/schemas';
import { DEFAULT_PATIENCE_MS, type EngineSetup } from '../../study/uci/client';
import { checkOption, refusal, tell, usageError } from '../io/output';
import { NODE_TIMERS, processConnector } from './engine-process';

/** A file of the build, by its path from the command's own folder. */
export const builtFile = (path: string): string =>
  fileURLToPath(new URL(/* @vite-ignore */ path, import.meta.url));

export const ENGINE_HELP = 'builtin, stockfish, or the command of a UCI engine';
export const EVALUATION_HELP = 'of chess: learned, a small net (the default), or handwritten';
export const DATABASES_HELP =
  'end each line at four men, with the exact result; tables are built as they are needed, and five-man ones are used if they have been';
export const PATIENCE_HELP = `how long an engine may be silent before it counts as hung (default: ${DEFAULT_PATIENCE_MS})`;

/** Stockfish says nothing between depths, and is not known to hang. */
const STOCKFISH_PATIENCE_MS = 120_000;

export const addToList = (names: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...names.split(',').map((name) => name.trim()),
];

export const addOne = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** With a shell's quoting, and nothing else of a shell. */
export function splitCommand(command: string): string[] {
  try {
    // On Windows a backslash divides a path.
    return split(process.platform === 'win32' ? command.replace(/\\(?![\s'"])/g, '\\\\') : command);
  } catch {
    throw usageError(`The engine command ${quote(command)} has a quote that is not closed.`);
  }
}

export function engineCommand(engine: string): string[] {
  if (engine === 'builtin') return [process.execPath, builtFile('plyscope.js'), 'uci'];
  if (engine !== 'stockfish') {
    // A path with spaces in it needs no second pair of quotes.
    const words = /[/\\]/.test(engine) && existsSync(engine) ? [engine] : splitCommand(engine);
    if (!words[0]) throw usageError('The engine command is empty.');
    return words;
  }
  const script = builtFile(`../web/${STOCKFISH_SCRIPT}`);
  if (!existsSync(script)) throw refusal('Stockfish comes with the app. Run npm run build.');
  return [process.execPath, script];
}

export function parseSetting(text: string): [string, string] {
  const [name, ...value] = text.split('=');
  if (!name.trim()) throw usageError(`An option is written NAME=VALUE, not ${quote(text)}.`);
  return [name.trim(), value.join('=').trim()];
}

/** Each is told once, however many searches and copies of an engine give cause. */
const warnings = new Set<string>();

/** `options` are written NAME=VALUE. */
export function setupOf(engine: string, options: string[] = [], patience?: string): EngineSetup {
  const usual = engine === 'stockfish' ? STOCKFISH_PATIENCE_MS : DEFAULT_PATIENCE_MS;
  return {
    connect: processConnector(engineCommand(engine)),
    timers: NODE_TIMERS,
    options: Object.fromEntries(options.map(parseSetting)),
    patience: checkOption(countSchema('The patience', 1), patience ?? usual),
    warn(text) {
      if (!warnings.has(text)) tell(text);
      warnings.add(text);
    },
  };
}
