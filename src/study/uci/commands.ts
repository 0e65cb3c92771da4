// What a GUI says to an engine, in the Universal Chess Interface (Huber and Meyer-Kahlen).
import { START_FEN } from '../notation/fen';

const GO_NUMBERS = [
  'wtime',
  'btime',
  'winc',
  'binc',
  'movestogo',
  'depth',
  'nodes',
  'mate',
  'movetime',
] as const;
const GO_FLAGS = ['ponder', 'infinite'] as const;

export interface Go
  extends
    Partial<Record<(typeof GO_NUMBERS)[number], number>>,
    Partial<Record<(typeof GO_FLAGS)[number], boolean>> {
  searchmoves?: string[];
}

const BARE = ['uci', 'isready', 'ucinewgame', 'stop', 'ponderhit', 'quit'] as const;
const COMMANDS = [...BARE, 'setoption', 'position', 'go', 'debug', 'register'] as const;

export type Command =
  | { kind: (typeof BARE)[number] }
  | { kind: 'setoption'; name: string; value: string }
  | { kind: 'position'; fen: string; moves: string[] }
  | { kind: 'go'; go: Go };

const isAmong = <Word extends string>(known: readonly Word[], word: string): word is Word =>
  (known as readonly string[]).includes(word);

/** The first known word of a line and the words after it. The protocol skips what comes before. */
export function splitAtKeyword<Word extends string>(
  line: string,
  known: readonly Word[],
): [Word | null, string[]] {
  const words = line.trim().split(/\s+/);
  for (const [at, word] of words.entries()) {
    if (isAmong(known, word)) return [word, words.slice(at + 1)];
  }
  return [null, []];
}

/** The words after `first`, up to `next` or the end. */
export function wordsBetween(words: string[], first: string, next?: string): string[] {
  const start = words.indexOf(first) + 1;
  if (start === 0) return [];
  const end = next === undefined ? -1 : words.indexOf(next, start);
  return words.slice(start, end < 0 ? undefined : end);
}

export function numberAfter(words: string[], name: string): number | undefined {
  const text = wordsBetween(words, name).at(0) ?? '';
  return /^[+-]?\d{1,15}(\.\d+)?$/.test(text) ? Math.trunc(Number(text)) : undefined;
}

/** Null for a line that asks for nothing. */
export function parseCommand(line: string): Command | null {
  const [kind, words] = splitAtKeyword(line, COMMANDS);
  if (kind === null || kind === 'debug' || kind === 'register') return null;
  if (kind === 'go') return { kind, go: parseGo(words) };
  if (kind === 'setoption') {
    const name = wordsBetween(words, 'name', 'value').join(' ');
    return { kind, name, value: wordsBetween(words, 'value').join(' ') };
  }
  if (kind !== 'position') return { kind };
  const given = wordsBetween(words, 'fen', 'moves').join(' ');
  const fen = words.includes('startpos') ? START_FEN : given;
  return { kind, fen, moves: wordsBetween(words, 'moves') };
}

function parseGo(words: string[]): Go {
  const go: Go = {};
  for (const name of GO_NUMBERS) {
    const value = numberAfter(words, name);
    if (value !== undefined) go[name] = value;
  }
  for (const name of GO_FLAGS) if (words.includes(name)) go[name] = true;
  const moves = wordsBetween(words, 'searchmoves').filter((word) => /^([a-h][1-8]){2}/.test(word));
  return moves.length > 0 ? { ...go, searchmoves: moves } : go;
}

const listed = (name: string, moves: string[] = []): string[] =>
  moves.length > 0 ? [name, ...moves] : [];

export function makeCommand(command: Command): string {
  switch (command.kind) {
    case 'setoption': {
      const value = command.value && ` value ${command.value}`;
      // A line break would start a second command.
      return `setoption name ${command.name}${value}`.replace(/[\r\n]+/g, ' ');
    }
    case 'position': {
      const start = command.fen === START_FEN ? 'startpos' : `fen ${command.fen}`;
      return ['position', start, ...listed('moves', command.moves)].join(' ');
    }
    case 'go': {
      const { go } = command;
      const numbers = GO_NUMBERS.flatMap((name) =>
        go[name] === undefined ? [] : [name, go[name]],
      );
      // Many engines take every word after `searchmoves` for a move, so it comes last.
      const moves = listed('searchmoves', go.searchmoves);
      return ['go', ...GO_FLAGS.filter((name) => go[name]), ...numbers, ...moves].join(' ');
    }
    default:
      return command.kind;
  }
}
