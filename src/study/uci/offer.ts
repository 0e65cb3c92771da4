// What `plyscope serve` offers of a local engine, and what a page may ask of one.
import { legalMoves } from '../../engine/chess/movegen';
import { makeFen } from '../notation/fen';
import { boardOf, playMoves } from '../notation/line';
import { makeUci } from '../notation/moves';
import { accept, type Parsed, quote, refuse } from '../notation/parsed';
import { type Command, parseCommand } from './commands';
import { type EngineOption, findOption, parseOptionValue } from './replies';

export interface Offer {
  name: string;
  /** It changes when a file that the command names does. */
  build: number;
  /** Those that a page may set. */
  options: EngineOption[];
  /** The names of the rest. */
  fixed: string[];
  patience: number;
}

/** What the server sends on an engine's socket. */
export interface News {
  /** Those of the protocol. */
  lines: string[];
  /** The last few of any kind, from either stream. */
  last: string[];
  /** How the engine has ended, as `Listener.closed` takes it. */
  closed?: string;
}

const ABOUT_FILES = /file|path|folder|director|\blog|log\b|save|load|write|learn/i;
const MOST_MEGABYTES = 4096;

/**
 * The option as a page may set it, or null. No declaration says whether a text names a file or what a
 * button does, so none of them is for a page. Nor may a link take all the memory or processors.
 */
export function forPage(option: EngineOption, cores: number): EngineOption | null {
  const { name, type, max = Infinity } = option;
  const isSetting = ['check', 'spin', 'combo'].includes(type) && !ABOUT_FILES.test(name);
  if (!isSetting && !/^clear hash$/i.test(name)) return null;
  if (type !== 'spin') return option;
  const most = /^hash$/i.test(name) ? MOST_MEGABYTES : /threads$/i.test(name) ? cores : null;
  return most ? { ...option, max: Math.min(max, most) } : option;
}

/** Makes each of a page's lines into a command of checked parts. No other word of it is passed on. */
export class CommandCheck {
  /** The options that the page has been shown. */
  readonly options: EngineOption[] = [];
  /** Of the last position. */
  private moves: string[] = [];

  read(line: string): Parsed<Command> {
    const command = parseCommand(line);
    if (!command) return refuse(`${quote(line)} is no command.`);
    if (command.kind === 'position') {
      const board = playMoves(command.fen, command.moves);
      if (!board.ok) return board;
      this.moves = legalMoves(board.value).map(makeUci);
      return accept({ ...command, fen: makeFen(boardOf({ fen: command.fen, moves: [] })) });
    }
    if (command.kind === 'go') {
      const stray = command.go.searchmoves?.find((move) => !this.moves.includes(move));
      if (stray) return refuse(`${quote(stray)} is not a legal move.`);
      if (this.moves.length === 0) return refuse('There is no position with a move to search.');
    }
    if (command.kind !== 'setoption') return accept(command);
    const option = findOption(this.options, command.name);
    if (!option) return refuse(`A page cannot set the option ${quote(command.name)}.`);
    const value = parseOptionValue(option, command.value);
    return value.ok ? accept({ ...command, name: option.name, value: value.value }) : value;
  }
}
