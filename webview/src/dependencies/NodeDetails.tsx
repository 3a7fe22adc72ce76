import type { JSX } from "preact";
import type { Dependencies, DependencyEdge, DependencyNode } from "../../../server/src/dag/dependencies.ts";
import type { DagOutcome } from "../../../server/src/simulator/across/outcome.ts";
import { Drawer, Section } from "../controls/Drawer.tsx";
import { FindingCard } from "../controls/FindingCard.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { describeNode } from "../picture/dependency-picture.ts";
import { usePanel } from "../state/context.ts";
import { openDag } from "../state/open-dag.ts";
import { Outcome } from "../tools/OtherDags.tsx";

interface NodeDetailsProps {
  readonly node: DependencyNode;
  readonly dependencies: Dependencies;
  readonly outcomes: readonly DagOutcome[];
  readonly onSelect: (key: string | undefined) => void;
}

export function NodeDetails({
  node,
  dependencies: { nodes, edges },
  outcomes,
  onSelect,
}: NodeDetailsProps): JSX.Element {
  const panel = usePanel();
  const outcome = outcomes.find(({ key }) => key === node.key);
  const names = new Map(nodes.map(({ key, name }) => [key, name]));
  const side = (title: string, own: "from" | "to", other: "from" | "to"): JSX.Element | false => {
    const touching = edges.filter((edge) => edge[own] === node.key);
    return (
      touching.length > 0 && (
        <Section title={title}>
          {touching.map((edge, index) => (
            <Link key={index} edge={edge} name={names.get(edge[other]) ?? ""} onSelect={() => onSelect(edge[other])} />
          ))}
        </Section>
      )
    );
  };
  return (
    <Drawer title={node.name} onClose={() => onSelect(undefined)}>
      <p class="muted lead sentence">{describeNode(node)}</p>
      {node.kind === "dag" && (
        <div class="row">
          <button
            type="button"
            class="primary"
            onClick={() => openDag(panel, { dagId: node.name, file: node.file, scenario: outcome?.scenario })}
          >
            Open its graph
          </button>
        </div>
      )}
      {outcome && <Outcome outcome={outcome} />}
      {side("Depends on", "to", "from")}
      {side("Leads to", "from", "to")}
    </Drawer>
  );
}

function Link({ edge, name, onSelect }: { edge: DependencyEdge; name: string; onSelect: () => void }): JSX.Element {
  const { host } = usePanel();
  return (
    <div class="stack outcome">
      <div class="row">
        <button type="button" class="link" onClick={onSelect}>
          {name}
        </button>
        {host.isEditor && (
          <IconButton
            icon="code"
            label={`Go to the code: ${edge.label}`}
            onClick={() => host.send({ type: "reveal", span: edge.span, focus: true })}
          />
        )}
      </div>
      <p class="muted">{edge.label}</p>
      {edge.faults.map((fault) => (
        <FindingCard key={fault.rule + fault.message} finding={fault} />
      ))}
    </div>
  );
}
