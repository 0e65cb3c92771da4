// One entry, so that `fast.ts` loads one copy of each module.
export { censusOf } from '../../src/engine/databases/endgames/table';
export { endingsFor } from '../../src/engine/databases/endgames/material';
export { Retrograde } from '../../src/engine/databases/endgames/retrograde';
export { EndgameTable } from '../../src/engine/databases/endgames/table';
export { Tablebase } from '../../src/engine/databases/endgames/tablebase';
export { lookUp } from '../../src/study/endgames/look-up';
export { FortressRun } from '../../src/study/fortress/fortress-run';
export { parseStage } from '../../src/study/learn/stepper/setup';
export { ExplainRun } from '../../src/study/explain/explain-run';
export { boardOf } from '../../src/study/notation/line';
export { JobRun } from '../../src/study/jobs/run';
export { searchedChess } from '../../src/study/games/chess';
export { TextbookSearch } from '../../src/engine/search/depth-first/textbook';
export { boardAt, search } from './positions';
export { startSimulation } from '../../src/study/parallel/simulation';
export { LanesStudy } from '../../src/study/parallel/lanes';
export { SearchMemory } from '../../src/engine/search/alphabeta/search-memory';
