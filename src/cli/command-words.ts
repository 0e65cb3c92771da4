import { accept, type Parsed, quote, refuse } from '../study/notation/parsed';

// A backslash escapes only a space or a quote, so that a Windows path needs no doubling.
const WORD = /(?:'[^']*'|"(?:\\"|[^"])*"|\\[\s'"]|[^\s'"])+/g;
const QUOTED = /'([^']*)'|"((?:\\"|[^"])*)"|\\([\s'"])/g;

/** A command's words, with a shell's quoting and nothing else of a shell. */
export function splitCommand(command: string): Parsed<string[]> {
  if (command.replace(WORD, '').trim())
    return refuse(`The engine command ${quote(command)} has a quote that is not closed.`);
  const words = (command.match(WORD) ?? []).map((word) =>
    word.replace(
      QUOTED,
      (_, single?: string, double?: string, escaped?: string) =>
        single ?? double?.replaceAll('\\"', '"') ?? escaped ?? '',
    ),
  );
  return words[0] ? accept(words) : refuse('The engine command is empty.');
}
