// Another program's search: its faults, its tree, and where it parts from a second.
import { Columns2, Footprints } from 'lucide-react';
import { type CSSProperties, useCallback, useMemo, useState } from 'react';
import { counted } from '../../../../engine/textbook/story';
import { makeCountText, makeNodesText } from '../../../../study/notation/numbers';
import { describeCheck } from '../../../../study/traces/check';
import { FAULT_NAMES } from '../../../../study/traces/faults';
import { positionAt } from '../../../../study/traces/positions';
import { canStep } from '../../../../study/traces/steps';
import { moveText, placeText, rootOf, type SearchTrace } from '../../../../study/traces/trace';
import type { Zoom } from '../../../../study/views/analyse-link';
import { makeLink } from '../../../../study/views/link-fields';
import { Button, FileButton } from '../../../ui/buttons';
import { LinkButton, Select } from '../../../ui/controls';
import { openBeside } from '../../../ui/input/open';
import type { CheckedTraces } from '../../../workers/printout.worker';
import { loadTraces } from '../../../workers/printouts';
import { NodeFrame } from '../tree/NodePanel';
import { TreeViewer } from '../tree/TreeViewer';
import {
  countIn,
  PrintoutFrame,
  setFields,
  useAddress,
  useFields,
  useLoaded,
} from './PrintoutFrame';
import { exploreTrace, TraceLegend, TraceNode, treeOf } from './trace-tree';

/** A menu of more searches than this shows those around the chosen one. */
const MOST_LISTED = 200;

const show = (file: number, node: number): void =>
  setFields({ file: file > 0 ? '2' : undefined, node: String(node) });

/** The link's node; or where two traces part, or the first fault, or the last whole search. */
function chosenIn({ files, parting }: CheckedTraces, fields: ReturnType<typeof useFields>) {
  const file = fields.file === '2' && files.length > 1 ? 1 : 0;
  const { trace, check } = files[file];
  const last = trace.roots[trace.roots.length - 1].node;
  const usual = parting?.nodes[file] ?? check.faults.at(0)?.node ?? last;
  return { file, ...files[file], node: countIn(fields.node, 0, trace.count - 1) ?? usual };
}

export default function TracePage() {
  useAddress();
  const fields = useFields();
  const { id = '', other } = fields;
  const loaded = useLoaded(
    useCallback(() => loadTraces(id, ...(other ? [other] : [])), [id, other]),
  );
  const chosen = loaded?.ok ? chosenIn(loaded.value, fields) : undefined;
  const search = chosen ? rootOf(chosen.trace, chosen.node) : 0;
  const actions = chosen && (
    <>
      <FileButton
        icon={Columns2}
        label="Compare with…"
        className=""
        onFiles={(files) => openBeside(id, files)}
      />
      {canStep(chosen.trace, chosen.trace.roots[search].node) && (
        <LinkButton
          icon={Footprints}
          label="Step through it"
          href={makeLink('learn/trace', { id: chosen.file > 0 ? other : id, search: search + 1 })}
        />
      )}
    </>
  );
  const fen = chosen && positionAt(chosen.trace, chosen.node)?.fen;
  return (
    <PrintoutFrame kind="trace" loaded={loaded} fen={fen ?? ''} actions={actions}>
      {loaded?.ok && chosen && (
        <>
          <Findings {...loaded.value} {...chosen} />
          <TraceTree
            key={`${id} ${other ?? ''} ${chosen.file} ${search}`}
            {...chosen}
            search={search}
          />
        </>
      )}
    </PrintoutFrame>
  );
}

type Chosen = ReturnType<typeof chosenIn>;

function Findings({ files, parting, file, name, trace, check, node }: CheckedTraces & Chosen) {
  const { faults } = check;
  const index = Math.max(
    0,
    faults.findIndex((own) => own.node === node),
  );
  const fault = faults.at(index);
  return (
    <section className="panel findings" aria-label="Findings" data-faults={check.faultCount}>
      {files.length > 1 && (
        <div>
          <h2>{parting ? 'The two traces part.' : 'The two traces are the same search.'}</h2>
          <p>
            {parting && `${placeText(files[0].trace, parting.nodes[0])}: ${parting.sentence} `}
            {files.map((own, i) => (
              <Button
                key={i}
                className="toggle"
                aria-pressed={i === file}
                onClick={() => show(i, parting?.nodes[i] ?? 0)}
              >
                {i === 0 ? 'First' : 'Second'}: {own.name}
                {own.check.faultCount > 0 && `, with ${counted(own.check.faultCount, 'fault')}`}
              </Button>
            ))}
          </p>
        </div>
      )}
      <div>
        <h2>
          {describeCheck(trace, check)} <span className="muted">{name}</span>
        </h2>
        {fault && (
          <p>
            <b className="problem">{FAULT_NAMES[fault.kind]}.</b> {placeText(trace, fault.node)}:{' '}
            {fault.sentence}{' '}
            {fault.node !== node && (
              <Button className="toggle" onClick={() => show(file, fault.node)}>
                Show the first fault
              </Button>
            )}
            {fault.node === node && faults.length > 1 && (
              <Button
                className="toggle"
                title="A later fault may only follow from the first."
                onClick={() => show(file, faults[(index + 1) % faults.length].node)}
              >
                {index + 1 < faults.length ? 'Next fault' : 'Back to the first'}
              </Button>
            )}
          </p>
        )}
        <p className="muted">{[...trace.remarks, ...check.remarks].join(' ')}</p>
      </div>
    </section>
  );
}

function searchName(trace: SearchTrace, index: number): string {
  const { node } = trace.roots[index];
  const depth = Number.isNaN(trace.depth[node]) ? '' : `, depth ${trace.depth[node]}`;
  return `Search ${makeCountText(index + 1)}${depth}`;
}

function TraceTree({ file, name, trace, check, node, search }: Chosen & { search: number }) {
  const root = trace.roots[search].node;
  const [zoom, setZoom] = useState<Zoom>();
  const tree = useMemo(() => treeOf(trace, root), [trace, root]);
  const explored = useMemo(
    () => exploreTrace({ trace, faults: check.faults, tree, root, node }, (own) => show(file, own)),
    [trace, check, tree, root, node, file],
  );
  const from = Math.max(0, search - MOST_LISTED / 2);
  const searches = trace.roots.slice(from, from + MOST_LISTED).map((_, i) => from + i);
  const whose =
    trace.form === 'negamax' ? 'each node’s numbers are its mover’s' : 'all numbers are Max’s';
  return (
    <div
      className="trace-tree"
      style={{ '--plies': Math.max(3, trace.height[root]) } as CSSProperties}
    >
      <TreeViewer
        {...{ explored, zoom }}
        title="Search tree"
        caption={`${name}, ${searchName(trace, search).toLowerCase()}: ${whose}`}
        term="tree"
        note={`${makeNodesText(trace.span[root])}; ${whose}`}
        onZoom={setZoom}
        legend={<TraceLegend hasFaults={check.faultCount > 0} />}
        actions={
          searches.length > 1 && (
            <Select
              label="Search"
              value={search}
              values={searches}
              text={(own) => searchName(trace, own)}
              onChange={(own) => show(file, trace.roots[own].node)}
            />
          )
        }
      />
      <NodeFrame explored={explored} after={node === root ? undefined : moveText(trace, node)}>
        <TraceNode
          {...{ trace, node }}
          fault={check.faults.find((own) => own.node === node)}
          onChoose={(own) => show(file, own)}
        />
      </NodeFrame>
    </div>
  );
}
