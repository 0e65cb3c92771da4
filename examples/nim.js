// Nim: take any number from one heap. Whoever takes the last one wins.
import { ALGORITHMS, search } from 'plyscope';

/** @type {import('plyscope').Rules<number[], { heap: number, take: number }>} */
const nim = {
  moves: (heaps) =>
    heaps.flatMap((size, heap) => Array.from({ length: size }, (_, i) => ({ heap, take: i + 1 }))),
  play: (heaps, { heap, take }) => heaps.map((size, i) => (i === heap ? size - take : size)),
  result: (heaps) => (heaps.every((size) => size === 0) ? 'loss' : null),
};

for (const algorithm of ALGORITHMS) {
  const { outcome, move, nodes } = search(nim, [2, 3, 4], { algorithm });
  console.log(`${algorithm}: ${outcome}, ${JSON.stringify(move)}, ${nodes} nodes`);
}
