export const tally = { passed: 0, failed: 0 };

/** A check of nothing fails. */
export function check(name: string, wrong: string[], total: number): void {
  const passed = wrong.length === 0 && total > 0;
  tally[passed ? 'passed' : 'failed']++;
  console.log(`${passed ? 'ok    ' : 'FAILED'} ${name}: ${total - wrong.length} of ${total}`);
  for (const line of wrong.slice(0, 5)) console.log(`         ${line}`);
}
