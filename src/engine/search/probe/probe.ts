// The baseline of the best-first searches: their first expansion, and no more.
import { BestFirstMinimax, type Steps } from '../best-first/best-first';
import { defineBestFirst, probeOption } from '../best-first/definition';
import { ROOT } from '../best-first/stored-tree';
import type { Conclusion } from '../core/search';

class ProbeAlone extends BestFirstMinimax {
  protected *run(): Steps<Conclusion> {
    yield this.choose(ROOT);
    yield* this.expand(ROOT, (child) => this.appraise(child));
    this.value.backUp(ROOT);
    return 'depth';
  }
}

export const probeAlone = {
  ...defineBestFirst({
    name: 'Probe alone',
    question: 'What does one probe of each move say?',
    options: { probe: probeOption(1) },
    needs: 'estimates',
    concludes: 'move',
    start: (setting, options) => new ProbeAlone(setting, options),
  }),
  isBaseline: true,
};
