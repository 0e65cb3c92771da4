// The one board of Compare, and what the chosen column knows of the line on it.
import { X } from 'lucide-react';
import { useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { answered, proofMovesAfter } from '../../../study/jobs/flat-proof';
import { deepestOf, reportAt } from '../../../study/jobs/reports';
import { NULL_UCI } from '../../../study/notation/moves';
import {
  decisiveChild,
  ENDING_NAMES,
  endingOf,
  scoreTextOf,
  whyItEnded,
} from '../../../study/verdict/node-account';
import { nodeNamer } from '../../charts/icicle/looks';
import { BoardColumn } from '../../ui/board/BoardColumn';
import { IconButton } from '../../ui/buttons';
import { MoveLine } from '../../ui/moves';
import { Panel } from '../../ui/Panel';
import { ProofMoves } from '../../ui/ProofMoves';
import { useKeys } from '../../ui/use-keys';
import { changeComparison } from './store';
import { type Contest, type Contestant, useRuling } from './use-contest';

const close = (): void => changeComparison({ chosen: undefined });

/** The chosen column, and ways to move along its line. */
function exploring({ comparison, position, contestants, chosen }: Contest) {
  if (!comparison.chosen) return null;
  const choice = comparison.chosen;
  const contestant = contestants[choice.column];
  const { proof, result, depths, view } = contestant;
  const line = chosen.map(({ uci }) => uci);
  const goTo = (to: string[]): void => changeComparison({ chosen: { ...choice, line: to } });
  const known = [
    ...(reportAt(depths, choice.depth)?.moves ?? []).map((report) => report.line),
    result?.line ?? [],
    view?.line ?? [],
  ].find((moves) => moves.length > line.length && line.every((move, i) => move === moves[i]));
  const onward =
    (proof && proofMovesAfter(proof, position, line)?.at(0)?.move) ??
    (view?.node.ply === line.length ? view.node.mainMove : null);
  return {
    contestant,
    line,
    /** The line with all that is known to follow it. */
    whole: known ?? (onward ? [...line, onward] : line),
    goTo,
    /** In a proof, the attacker answers at once. */
    play: (to: string[]) => goTo(proof && result ? answered(proof, result, position, to) : to),
  };
}

/** With a line chosen, a move goes on along it. Otherwise it changes the position that is searched. */
export function SharedBoard({ contest }: { contest: Contest }) {
  const { comparison, position, contestants, named, chosen } = contest;
  const { moves, flipped = false } = comparison;
  const explored = exploring(contest);
  const line = explored?.line ?? [];
  const ruling = useRuling(contest);
  // The first arrow is the widest, and is the referee's at the end.
  const choosers = ruling && comparison.at === undefined ? [ruling, ...contestants] : contestants;
  const standing =
    line.length > 0
      ? []
      : choosers.flatMap(({ move }) => (move ? [[move, named(move).colour] as const] : []));
  // The same object for as long as the arrows are the same, so that they are not drawn again.
  const colours = useShallow(() => Object.fromEntries(standing))(null);
  const arrows = useMemo(
    () => Object.entries(colours).map(([move, colour]) => ({ move, colour })),
    [colours],
  );
  const play = (move: string): void =>
    explored ? explored.play([...line, move]) : changeComparison({ moves: [...moves, move] });
  const takeBack = (): void => {
    if (explored) explored.goTo(line.slice(0, -1));
    else if (moves.length > 0) changeComparison({ moves: moves.slice(0, -1) });
  };
  useKeys([
    {
      keys: ['ArrowRight'],
      does: 'Go on along the chosen line',
      run: () => explored?.goTo(explored.whole.slice(0, line.length + 1)),
    },
    { keys: ['Escape'], does: 'Return to the searched position', run: close },
  ]);
  return (
    <BoardColumn
      game={{ ...comparison, moves: [...moves, ...line] }}
      shown={chosen.at(-1) ?? position}
      {...{ flipped, arrows }}
      onMove={line.includes(NULL_UCI) ? undefined : play}
      onTakeBack={takeBack}
      onFlip={() => changeComparison({ flipped: !flipped })}
      note={
        explored
          ? `A line of ${explored.contestant.name}`
          : `${position.players[position.side]} to move`
      }
    />
  );
}

export function ChosenLine({ contest }: { contest: Contest }) {
  const explored = exploring(contest);
  if (!explored) return null;
  const { contestant, line, whole, goTo, play } = explored;
  const [{ name, proof, result }, { position }] = [contestant, contest];
  return (
    <Panel
      name="Chosen line"
      area="line"
      title={name}
      actions={<IconButton icon={X} label="Return to the searched position" onClick={close} />}
    >
      <div
        className="scroller chosen-line"
        tabIndex={0}
        role="group"
        aria-label="Details of the line"
      >
        <MoveLine
          steps={position.steps(whole)}
          current={line.length - 1}
          onChoose={(index) => goTo(whole.slice(0, index + 1))}
          onPreview={() => undefined}
        />
        {proof && result && proofMovesAfter(proof, position, line) ? (
          <ProofMoves {...{ proof, result, position, line }} onChoose={play} />
        ) : (
          describeNode(contest, contestant).map((text) => <p key={text}>{text}</p>)
        )}
      </div>
    </Panel>
  );
}

function describeNode(
  { comparison, position, chosen }: Contest,
  { view, trees, depths }: Contestant,
): string[] {
  const depth = comparison.chosen?.depth ?? deepestOf(depths);
  const tree = trees.at(depth - 1);
  const node = tree?.follow(chosen.map(({ move }) => move));
  if (view?.node.ply === chosen.length)
    return [
      view.node.facts.map(({ name, text }) => `${name}: ${text}.`).join(' '),
      view.node.history,
    ].filter(Boolean);
  if (!tree || node?.ply !== chosen.length) return ['This position is not in the tree on show.'];
  const decisive = decisiveChild(tree, node);
  return [
    `At depth ${depth}: ${scoreTextOf(node, position.side)}.`,
    `${ENDING_NAMES[endingOf(node)]}. ${whyItEnded(node, position, decisive && nodeNamer(position)(decisive))}`,
  ];
}
