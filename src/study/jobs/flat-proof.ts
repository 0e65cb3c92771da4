// A proof as three arrays, which cross to the page at no cost however large the proof is.
import type { Proof } from '../../engine/search/core/search';
import { attackingSide } from '../../engine/search/proof/definition';
import { makeUci } from '../notation/moves';

/** Nodes in depth-first order: a node's first reply is the next, and its sibling is `span` on. */
export interface FlatProof {
  move: Uint16Array;
  span: Uint32Array;
  plies: Uint8Array;
}

export function flatten(proof: Proof): FlatProof {
  const nodes: { move: number; span: number; plies: number }[] = [];
  const add = ({ move, replies, plies }: Proof): void => {
    const node = { move, span: -nodes.length, plies };
    nodes.push(node);
    replies.forEach(add);
    node.span += nodes.length;
  };
  add(proof);
  return {
    move: Uint16Array.from(nodes, ({ move }) => move),
    span: Uint32Array.from(nodes, ({ span }) => span),
    plies: Uint8Array.from(nodes, ({ plies }) => plies),
  };
}

function repliesAt({ span }: FlatProof, node: number): number[] {
  const replies = [];
  for (let reply = node + 1; reply < node + span[node]; reply += span[reply]) replies.push(reply);
  return replies;
}

/** Of the position that a proof starts from. */
interface Root {
  side: number;
  writeLine: (line: number[]) => string[];
}

/** The proof's moves after `line`, longest resistance first; or null if the line leaves the proof. */
export function proofMovesAfter(
  proof: FlatProof,
  { writeLine }: Root,
  line: readonly string[],
): { move: string; plies: number }[] | null {
  const way: number[] = [];
  const moveTo = (reply: number): string => writeLine([...way, proof.move[reply]])[way.length];
  let node: number | undefined = 0;
  for (const move of line) {
    node = repliesAt(proof, node).find((reply) => moveTo(reply) === move);
    if (node === undefined) return null;
    way.push(proof.move[node]);
  }
  return repliesAt(proof, node)
    .map((reply) => ({ move: moveTo(reply), plies: proof.plies[reply] }))
    .sort((a, b) => b.plies - a.plies);
}

interface Attack {
  attacker?: Parameters<typeof attackingSide>[0];
}

/** Whether it is the attacker's move after `line`. */
export const attacksAfter = ({ attacker }: Attack, { side }: Root, line: readonly string[]) =>
  (side ^ (line.length & 1)) === attackingSide(attacker, side);

/** `line`, and then the proof's move if it is the attacker's turn. */
export const answered = (proof: FlatProof, attack: Attack, root: Root, line: string[]): string[] =>
  attacksAfter(attack, root, line)
    ? [...line, ...(proofMovesAfter(proof, root, line) ?? []).map(({ move }) => move)]
    : line;

export interface ProofRecord {
  [move: string]: ProofRecord;
}

/** Each move maps to the replies to it, and a win is the empty object. `write` writes a line. */
export function nested(
  proof: FlatProof,
  write = (line: number[]) => line.map(makeUci),
): ProofRecord {
  const below = (node: number, line: number[]): ProofRecord =>
    Object.fromEntries(
      repliesAt(proof, node).map((reply) => {
        const longer = [...line, proof.move[reply]];
        return [write(longer)[line.length], below(reply, longer)];
      }),
    );
  return below(0, []);
}
