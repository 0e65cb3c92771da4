// What an engine says to a GUI.
import { accept, type Parsed, quote, refuse } from '../notation/parsed';
import type { Score } from '../notation/score';
import { numberAfter, splitAtKeyword, wordsBetween } from './commands';

const COUNTERS = ['depth', 'seldepth', 'multipv', 'nodes', 'nps', 'time'] as const;
const BOUNDS = ['lowerbound', 'upperbound'] as const;

export interface Info extends Partial<Record<(typeof COUNTERS)[number], number>> {
  /** For the side to move, unlike every other `Score`. */
  score?: Score;
  bound?: (typeof BOUNDS)[number];
  pv?: string[];
}

export interface EngineOption {
  name: string;
  type: string;
  default?: string;
  min?: number;
  max?: number;
  /** Of a combo. */
  choices?: string[];
}

export type Reply =
  | { kind: 'uciok' | 'readyok' }
  | { kind: 'id'; field: string; text: string }
  | { kind: 'option'; option: EngineOption }
  | { kind: 'info'; info: Info }
  | { kind: 'bestmove'; move: string; ponder?: string };

const REPLIES = ['uciok', 'readyok', 'id', 'option', 'info', 'bestmove'] as const;

/** Null for a line that is no part of the protocol. */
export function parseReply(line: string): Reply | null {
  const [kind, words] = splitAtKeyword(line, REPLIES);
  switch (kind) {
    case null:
      return null;
    case 'id':
      return { kind, field: words.at(0) ?? '', text: words.slice(1).join(' ') };
    case 'option':
      return { kind, option: parseOption(words) };
    case 'info':
      return { kind, info: parseInfo(wordsBetween([kind, ...words], kind, 'string')) };
    case 'bestmove':
      return { kind, move: words.at(0) ?? '', ponder: wordsBetween(words, 'ponder').at(0) };
    default:
      return { kind };
  }
}

function parseOption(words: string[]): EngineOption {
  const details = wordsBetween(words, 'type');
  return {
    name: wordsBetween(words, 'name', 'type').join(' '),
    type: details.at(0) ?? '',
    default: / default (.*?)(?= (?:min|max|var) |$)/.exec(` ${details.join(' ')}`)?.[1],
    min: numberAfter(details, 'min'),
    max: numberAfter(details, 'max'),
    choices: details.includes('var') ? details.join(' ').split(' var ').slice(1) : undefined,
  };
}

function parseInfo(words: string[]): Info {
  const info: Info = { bound: BOUNDS.find((word) => words.includes(word)) };
  for (const name of COUNTERS) {
    const count = numberAfter(words, name);
    if (count !== undefined && count >= 0) info[name] = count;
  }
  const [cp, mate] = [numberAfter(words, 'cp'), numberAfter(words, 'mate')];
  if (cp !== undefined) info.score = { cp };
  else if (mate !== undefined) info.score = { mate };
  if (words.includes('pv')) info.pv = wordsBetween(words, 'pv');
  return info;
}

const fields = (values: Record<string, string | number | undefined>): string[] =>
  Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : `${name} ${value}`,
  );

export function makeReply(reply: Reply): string {
  switch (reply.kind) {
    case 'id':
      return `id ${reply.field} ${reply.text}`;
    case 'option':
      return [
        'option',
        ...fields({ ...reply.option, choices: undefined }),
        ...(reply.option.choices ?? []).map((choice) => `var ${choice}`),
      ].join(' ');
    case 'bestmove':
      return fields({ bestmove: reply.move, ponder: reply.ponder }).join(' ');
    case 'info': {
      const { depth, seldepth, multipv, score, bound, nodes, nps, time, pv } = reply.info;
      const value = score && [...fields(score), ...(bound ? [bound] : [])].join(' ');
      const values = { depth, seldepth, multipv, score: value, nodes, nps, time };
      return ['info', ...fields({ ...values, pv: pv?.join(' ') })].join(' ');
    }
    default:
      return reply.kind;
  }
}

export const makeRemark = (text: string): string => `info string ${text}`;

/** The protocol ignores letter case in an option's name. */
export const findOption = (options: EngineOption[], name: string): EngineOption | undefined =>
  options.find((option) => option.name.toLowerCase() === name.toLowerCase());

/** The value as the option's declaration spells it. Engines ignore or misread any other, in silence. */
export function parseOptionValue(option: EngineOption, value: string): Parsed<string> {
  const { name, type, min = -Infinity, max = Infinity, choices = [] } = option;
  const wanted = (what: string) => refuse(`${quote(name)} takes ${what}, not ${quote(value)}.`);
  switch (type) {
    case 'check':
      if (/^(true|yes|on|1)$/i.test(value)) return accept('true');
      return /^(false|no|off|0)$/i.test(value) ? accept('false') : wanted('true or false');
    case 'spin':
      return /^[+-]?\d+$/.test(value) && Number(value) >= min && Number(value) <= max
        ? accept(String(Number(value)))
        : wanted(`a whole number${max - min < Infinity ? ` from ${min} to ${max}` : ''}`);
    case 'combo': {
      const choice = choices.find((own) => own.toLowerCase() === value.toLowerCase());
      return choice
        ? accept(choice)
        : wanted(`one of ${choices.map((own) => quote(own)).join(', ')}`);
    }
    case 'button':
      return /^(true)?$/i.test(value) ? accept('') : wanted('no value');
    default:
      return accept(value);
  }
}
