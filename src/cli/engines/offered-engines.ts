// The engines that `plyscope serve --engine` was given, by the names that a page knows them by.
import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { printable } from '../../study/notation/parsed';
import { hashOf } from '../../study/stats/hash';
import { DEFAULT_PATIENCE_MS, type EngineSetup, UciClient } from '../../study/uci/client';
import { EngineFault } from '../../study/uci/conversation';
import { forPage, type Offer } from '../../study/uci/offer';
import type { EngineOption } from '../../study/uci/replies';
import { tell, usageError } from '../io/output';
import { engineCommand, setupOf } from './engine-choice';

/** An `--engine`, with each `--option` that follows it. */
export interface GivenEngine {
  command: string;
  options: string[];
}

export interface OfferedEngine {
  name: string;
  words: string[];
  setup: EngineSetup;
  /** As it declared them when the server started. */
  options: EngineOption[];
}

/** One that fails is offered all the same, as its author may be about to mend it. */
async function meet({ command, options }: GivenEngine, patience?: string): Promise<OfferedEngine> {
  const words = engineCommand(command);
  const name = printable(basename(words.findLast(fileStamp) ?? words[0]).slice(0, 80));
  const setup = { ...setupOf(command, options, patience), name };
  const client = new UciClient(setup);
  try {
    await client.greet();
  } catch (error) {
    if (!(error instanceof EngineFault)) throw usageError((error as Error).message);
    tell(error.message);
  } finally {
    client.close();
  }
  return { name: client.name, words, setup, options: client.offered };
}

/** Engines of one name are told apart by the first part in which their commands differ. */
function distinctNames(engines: OfferedEngine[]): string[] {
  const partsOf = ({ words, setup }: OfferedEngine): string[] => [
    ...words.flatMap((word) => word.split(/[/\\]/)),
    ...Object.entries(setup.options ?? {}).map(([name, value]) => `${name}=${basename(value)}`),
  ];
  const names = engines.map((own) => {
    const alike = engines.filter((other) => other !== own && other.name === own.name).map(partsOf);
    const mark = partsOf(own).find((part) => part && alike.some((other) => !other.includes(part)));
    return mark ? `${own.name} (${printable(mark.slice(0, 40))})` : own.name;
  });
  return names.map((name, i) => (names.indexOf(name) < i ? `${name} (${i + 1})` : name));
}

export async function offerEngines(given: GivenEngine[], patience?: string) {
  const engines = await Promise.all(given.map((own) => meet(own, patience)));
  return distinctNames(engines).map((name, i): OfferedEngine => ({ ...engines[i], name }));
}

/** Empty for a word that names no file. */
function fileStamp(word: string): string {
  try {
    const file = statSync(word);
    return file.isFile() ? `${file.size} ${file.mtimeMs}` : '';
  } catch {
    return '';
  }
}

/** The option as a page may set it. What the command line has set stays so. */
export function pageOption({ setup }: OfferedEngine, option: EngineOption): EngineOption | null {
  const given = Object.keys(setup.options ?? {}).map((name) => name.toLowerCase());
  return given.includes(option.name.toLowerCase()) ? null : forPage(option, availableParallelism());
}

export const offerOf = (engine: OfferedEngine): Offer => ({
  name: engine.name,
  build: hashOf(JSON.stringify([engine.words.map(fileStamp), engine.setup.options])) % 2 ** 31,
  options: engine.options.flatMap((option) => pageOption(engine, option) ?? []),
  fixed: engine.options.filter((option) => !pageOption(engine, option)).map(({ name }) => name),
  patience: engine.setup.patience ?? DEFAULT_PATIENCE_MS,
});
