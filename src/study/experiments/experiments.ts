// The list of experiments, and the results of a run of any of them.
import type { Experiment } from '../runs/experiment';
import { describeGaps, type LabRun } from '../runs/lab-run';
import type { Presentation, Results } from '../runs/presentation';
import { fortressStudy } from './fortress/fortress-study';
import { presentFortresses } from './fortress/presentation';
import { goDeep } from './go-deep/go-deep';
import { ladder } from './ladder/ladder';
import { type GoDeepRatios, presentLadder } from './ladder/presentation';
import { masterMoves } from './master-moves/master-moves';
import { presentMasterMoves } from './master-moves/presentation';
import { match } from './match/match';
import { presentMatch } from './match/presentation';
import { minix, presentMinix } from './parallel/minix';
import { parallel } from './parallel/parallel';
import { presentParallel } from './parallel/presentation';
import { presentRepairs } from './repair/presentation';
import { repairStudy } from './repair/repair-study';
import { presentRote } from './rote/presentation';
import { rote } from './rote/rote';
import { presentSelective } from './selective/presentation';
import { selective } from './selective/selective';
import { presentSuite } from './suite/presentation';
import { suite } from './suite/suite';
import { presentTrial } from './which-search/presentation';
import { whichSearch } from './which-search/which-search';

export interface ResultOptions {
  /** Of master moves: whether they count. */
  recaptures?: boolean;
  /** Of a ladder. */
  beside?: GoDeepRatios | null;
}

interface Listed {
  experiment: Experiment;
  title: string;
  present(run: LabRun, options: ResultOptions): Presentation;
}

/** Go-deep's results are not of one run, but of several runs or tables: see `goDeepResults`. */
const LISTED: Listed[] = [
  { experiment: fortressStudy, title: 'Fortresses', present: presentFortresses },
  { experiment: suite, title: 'Test suite', present: presentSuite },
  { experiment: masterMoves, title: 'Master moves', present: presentMasterMoves },
  { experiment: match, title: 'Match', present: presentMatch },
  { experiment: ladder, title: 'Diminishing returns', present: presentLadder },
  { experiment: rote, title: 'Rote learning', present: presentRote },
  { experiment: whichSearch, title: 'Which search, when', present: presentTrial },
  { experiment: selective, title: 'Selective search', present: presentSelective },
  { experiment: parallel, title: 'Parallel search', present: presentParallel },
  { experiment: minix, title: 'Minix beside Phoenix', present: presentMinix },
  { experiment: repairStudy, title: 'Mending scanned games', present: presentRepairs },
];

const find = (id: string) => LISTED.find(({ experiment }) => experiment.id === id);

export const experimentNamed = (id: string): Experiment | undefined =>
  id === goDeep.id ? goDeep : find(id)?.experiment;

export function runResults(run: LabRun, options: ResultOptions = {}): Results {
  const listed = find(run.header.experiment) as Listed;
  const shown = listed.present(run, options);
  const report = () => ({
    title: `${listed.title}: ${run.header.name}`,
    facts: [...shown.facts, ...describeGaps(run, listed.experiment.units)],
    sections: [{ heading: 'Results', exhibits: shown.exhibits() }],
  });
  return { ...shown, report };
}
