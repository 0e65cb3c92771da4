/** Moves labels apart until they are `gap` apart and within bounds, keeping their order. */
export function spreadLabels(
  wanted: readonly number[],
  gap: number,
  top: number,
  bottom: number,
): number[] {
  const order = wanted.map((_, i) => i).sort((a, b) => wanted[a] - wanted[b]);
  // Labels that would overlap form a block, centred on where its members want to be.
  const blocks: { sum: number; count: number }[] = [];
  const startOf = ({ sum, count }: { sum: number; count: number }): number =>
    Math.max(top, Math.min(sum / count - ((count - 1) * gap) / 2, bottom - (count - 1) * gap));
  for (const index of order) {
    const block = { sum: wanted[index], count: 1 };
    for (let above = blocks.at(-1); above; above = blocks.at(-1)) {
      if (startOf(above) + above.count * gap <= startOf(block)) break;
      block.sum += above.sum;
      block.count += above.count;
      blocks.pop();
    }
    blocks.push(block);
  }
  const places = blocks.flatMap((block) =>
    Array.from({ length: block.count }, (_, i) => startOf(block) + i * gap),
  );
  return wanted.map((_, index) => places[order.indexOf(index)]);
}
