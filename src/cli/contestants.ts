// The options that describe the two sides of a match.
import type { Command } from 'commander';
import { TECHNIQUES } from '../engine/search/alphabeta/techniques';
import type { Contestant } from '../study/experiments/match/match';
import { parseSettings } from '../study/jobs/job';
import { KeptEngine } from '../study/uci/kept-engine';
import { addOne, addToList, ENGINE_HELP, setupOf } from './engine-choice';
import { ExitStatus, Failure, optionValue } from './failure';

const SEATS = ['first', 'second'];
const DEFAULT_MS = 100;

export interface LabelledContestant extends Contestant {
  /** What sets it apart, beside its engine's name. */
  details: string[];
}

export function addContestantOptions(command: Command): Command {
  command
    .option('--depth <n>', 'the depth of each move')
    .option('--nodes <n>', 'the nodes for each move')
    .option('--time <ms>', `the time for each move (default, with no limit: ${DEFAULT_MS})`);
  for (const seat of SEATS) {
    command
      .option(`--${seat} <engine>`, ENGINE_HELP, 'builtin')
      .option(`--${seat}-off <techniques>`, 'switch off these of its techniques, or all', addToList)
      .option(
        `--${seat}-option <name=value>`,
        'set one of its UCI options; may be repeated',
        addOne,
      )
      .option(`--${seat}-depth <n>`, 'its own depth, in place of the shared limits')
      .option(`--${seat}-nodes <n>`, 'its own nodes, likewise')
      .option(`--${seat}-time <ms>`, 'its own time, likewise');
  }
  return command;
}

function contestantOf(options: Record<string, unknown>, seat: string): LabelledContestant {
  const own = (name: string) => options[seat + name];
  const ownLimits = { depth: own('Depth'), nodes: own('Nodes'), time: own('Time') };
  const hasOwnLimits = Object.values(ownLimits).some((limit) => limit !== undefined);
  const { depth, nodes, time, off } = optionValue(
    parseSettings({ ...(hasOwnLimits ? ownLimits : options), off: own('Off') }),
  );
  const settings = (own('Option') ?? []) as string[];
  const switches = off.map((technique) => `${technique}=false`);
  const patience = options.patience as string | undefined;
  const limitTexts = [depth && `depth ${depth}`, nodes && `${nodes} nodes`, time && `${time} ms`];
  const offText = off.length === TECHNIQUES.length ? 'all techniques' : off.join(', ');
  return {
    setup: setupOf(own('') as string, [...switches, ...settings], patience),
    limits: { depth, nodes, movetime: time ?? ((depth ?? nodes) ? undefined : DEFAULT_MS) },
    details: [
      offText && `without ${offText}`,
      ...settings,
      ...(hasOwnLimits ? limitTexts : []),
    ].filter((text): text is string => Boolean(text)),
  };
}

export const contestantsOf = (options: Record<string, unknown>): LabelledContestant[] =>
  SEATS.map((seat) => contestantOf(options, seat));

/** Asks each engine its name, so that one that cannot start ends the match before it begins. */
export async function namesOf(contestants: LabelledContestant[]): Promise<string[]> {
  const names: string[] = [];
  for (const [seat, { setup, details }] of contestants.entries()) {
    const engine = new KeptEngine(setup);
    try {
      const { name } = await engine.fresh();
      names.push(details.length > 0 ? `${name} (${details.join('; ')})` : name);
    } catch (error) {
      throw new Failure(`--${SEATS[seat]}: ${(error as Error).message}`, ExitStatus.Refused);
    } finally {
      engine.close();
    }
  }
  return names[0] === names[1] ? names.map((name, seat) => `${name} (${SEATS[seat]})`) : names;
}
