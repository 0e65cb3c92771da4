import type { Experiment } from '../runs/experiment';
import type { Presentation } from '../runs/presentation';
import { fortressPresentation } from './fortress/presentation';
import { goDeep } from './go-deep/go-deep';
import { ladderPresentation } from './ladder/presentation';
import { masterPresentation } from './master-moves/presentation';
import { matchPresentation } from './match/presentation';
import { rotePresentation } from './rote/presentation';
import { suitePresentation } from './suite/presentation';

/** Go-deep has many views, and a report of its own. */
const PRESENTATIONS: Presentation<unknown, unknown, unknown>[] = [
  fortressPresentation,
  suitePresentation,
  masterPresentation(),
  matchPresentation,
  ladderPresentation(),
  rotePresentation,
];

export const presentationNamed = (
  id: string,
): Presentation<unknown, unknown, unknown> | undefined =>
  PRESENTATIONS.find(({ experiment }) => experiment.id === id);

export const experimentNamed = (id: string): Experiment<unknown, unknown, unknown> | undefined =>
  id === goDeep.id ? goDeep : presentationNamed(id)?.experiment;
