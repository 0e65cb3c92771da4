// `npm run bench` runs the quick benchmarks, and `npm run bench -- NAME…` the named ones.
import { cpus } from 'node:os';
import type { Browser } from '@playwright/test';
import { withBrowser } from '../served-app';
import { benchCompare } from './best-first-page';
import { benchBundle } from './bundle';
import { benchConnectFour } from './connect4';
import { benchCost } from './cost';
import { benchFortresses, benchTables } from './endgames';
import { benchFiveMen } from './five-men';
import { benchBigRun, benchMasterMoves, benchWorkers } from './lab';
import { benchMates } from './mates';
import { benchMemory, benchMixedUse } from './memory';
import { benchPage } from './page';
import { benchSimulation, benchThreads, benchThreadsMatch } from './parallel';
import { benchBigFile, benchReader } from './reader';
import { benchRepair } from './repair';
import { benchMarks, benchReview } from './review';
import { benchSacrifices } from './sacrifices';
import { benchScale } from './scale';
import { benchScreens } from './screens';
import { benchSpeed } from './speed';
import { benchStepper } from './stepper';
import { benchLearned, benchRelease } from './strength';
import { TACTICS } from './tactics';
import { benchToga } from './toga';
import { benchTrace } from './trace';
import { benchTree } from './tree';
import { WIN_AT_CHESS } from './win-at-chess';
import { benchGoals, benchOthersInQuiet, benchQuiet } from './quiet';
import { benchExplanations, benchFortressVerdicts, benchVerdicts } from './verdicts';

type Benchmark = (browser: Browser, url: string) => Promise<void> | void;

const QUICK: Record<string, Benchmark> = {
  speed: benchSpeed,
  page: benchPage,
  screens: benchScreens,
  tree: benchTree,
  cost: benchCost,
  compare: benchCompare,
  review: benchReview,
  connect4: benchConnectFour,
  stepper: benchStepper,
  bundle: benchBundle,
  reader: benchReader,
  trace: benchTrace,
  workers: benchWorkers,
  'big-run': benchBigRun,
  tables: benchTables,
  'master-moves': benchMasterMoves,
};
const LONG: Record<string, Benchmark> = {
  memory: benchMemory,
  'mixed-use': benchMixedUse,
  scale: benchScale,
  'big-file': benchBigFile,
  ...TACTICS,
  mates: benchMates,
  ...WIN_AT_CHESS,
  learned: benchLearned,
  release: benchRelease,
  toga: benchToga,
  parallel: benchSimulation,
  threads: benchThreads,
  'threads-match': benchThreadsMatch,
  'five-men': benchFiveMen,
  repair: benchRepair,
  fortresses: benchFortresses,
  quiet: benchQuiet,
  'quiet-others': benchOthersInQuiet,
  marks: benchMarks,
  goals: benchGoals,
  sacrifices: benchSacrifices,
  verdicts: benchVerdicts,
  'fortress-verdicts': benchFortressVerdicts,
  explanations: benchExplanations,
};
const ALL = { ...QUICK, ...LONG };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in ALL));
if (unknown) {
  console.error(`There is no benchmark ${unknown}. Choose from ${Object.keys(ALL).join(', ')}.`);
  process.exit(2);
}

await withBrowser(async (browser, url) => {
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`,
  );
  for (const name of asked.length > 0 ? asked : Object.keys(QUICK)) await ALL[name](browser, url);
});
if (asked.length === 0)
  console.log(`Long benchmarks run by name: npm run bench -- ${Object.keys(LONG).join(' ')}`);
