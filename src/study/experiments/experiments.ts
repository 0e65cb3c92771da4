import type { Experiment } from '../runs/experiment';
import { goDeep } from './go-deep/go-deep';

const EXPERIMENTS: Experiment<unknown, unknown, unknown>[] = [goDeep];

export const experimentNamed = (id: string): Experiment<unknown, unknown, unknown> | undefined =>
  EXPERIMENTS.find((own) => own.id === id);
