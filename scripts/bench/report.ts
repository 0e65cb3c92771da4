export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Prints a figure beside its target. */
export function report(name: string, measured: string, target: string, met: boolean): void {
  console.log(
    `${met ? 'met   ' : 'MISSED'}  ${name.padEnd(46)}${measured.padEnd(48)}target ${target}`,
  );
}

/** Prints a figure that has no target, such as a peer's. */
export function reportAside(name: string, measured: string): void {
  console.log(`          ${name.padEnd(44)}${measured}`);
}

export function reportTimes(
  name: string,
  times: readonly number[],
  limit: number,
  judged: 'median' | 'worst',
): void {
  const figures = { median: median(times), worst: Math.max(...times) };
  const over = times.filter((time) => time > limit).length;
  const measured = `median ${figures.median.toFixed(1)}, worst ${figures.worst.toFixed(1)} ms; ${over} of ${times.length} over`;
  report(name, measured, `${judged} ≤ ${limit} ms`, figures[judged] <= limit);
}
