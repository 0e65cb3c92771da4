import type { StepSearch } from './step-search';

/** A step names the lines that it carries out by their ids. */
export type CodeLine = [id: string, text: string];

function depthFirst({ algorithm, aids, depth }: StepSearch): CodeLine[] {
  const windows = algorithm === 'alphabeta';
  const call = windows ? 'search(child, α, β)' : 'search(child)';
  const when = (condition: boolean, ...lines: CodeLine[]): CodeLine[] => (condition ? lines : []);
  const limited = depth !== undefined || aids.includes('deepening');
  return [
    ...when(aids.includes('deepening'), ['deepen', 'for depth = 1, 2, …: search(root)']),
    ['head', `${call.replace('child', 'node')}:`],
    ...when(aids.includes('table'), ['probe', '  if the table knows: return that']),
    [
      'leaf',
      `  if ${aids.includes('quiescence') ? 'quiet at horizon' : limited ? 'leaf or horizon' : 'leaf'}: return value`,
    ],
    ...when(aids.includes('quiescence'), ['quiet', '  at horizon: stand pat or capture']),
    ['loop', '  for each child:'],
    ...when(
      windows && aids.includes('scout'),
      ['scout', '    v = scout(child), if not first'],
      ['again', '    if v is better: search again'],
    ),
    ['call', `    v = ${call}`],
    ['max', windows ? '    Max: keep highest v; raise α' : '    Max: keep the highest v'],
    ['min', windows ? '    Min: keep lowest v; lower β' : '    Min: keep the lowest v'],
    ...when(windows, ['cut', '    if α ≥ β: skip the rest']),
    ['return', aids.includes('table') ? '  store and return the kept v' : '  return the kept v'],
  ];
}

const BEST_FIRST: Record<'bstar' | 'conspiracy' | 'proof', CodeLine[]> = {
  bstar: [
    ['start', 'until one move’s worst case'],
    ['start', '    matches all others’ best:'],
    ['select', '  prove-best or disprove-rest?'],
    ['select', '  follow the best hope down'],
    ['expand', '  expand that leaf'],
    ['back-up', '  back up both ends by minimax'],
    ['end', 'return that move'],
  ],
  conspiracy: [
    ['start', 'until only one value is likely:'],
    ['select', '  attack the furthest likely one'],
    ['select', '  find its first conspirator'],
    ['expand', '  expand that leaf'],
    ['back-up', '  to gain: least of the children'],
    ['back-up', '  to lose: sum of the children'],
    ['end', 'return that value'],
  ],
  proof: [
    ['start', 'until the root’s pn or dn is 0:'],
    ['select', '  attacker: follow the least pn'],
    ['select', '  defender: follow the least dn'],
    ['expand', '  expand; a new leaf is (1, 1)'],
    ['back-up', '  attacker: (min pn, sum dn)'],
    ['back-up', '  defender: (sum pn, min dn)'],
    ['end', 'return whether pn is 0'],
  ],
};

export function pseudocodeOf(search: StepSearch): CodeLine[] {
  const { algorithm } = search;
  return algorithm === 'minimax' || algorithm === 'alphabeta'
    ? depthFirst(search)
    : BEST_FIRST[algorithm];
}
