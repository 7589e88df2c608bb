import type { Analysis, Edit } from "@topoform/model";
import type { ReactNode } from "react";
import { edit } from "../../store/document.ts";
import { closeDialog } from "../../store/navigation.ts";
import { useAnalysis, useStore } from "../../store/store.ts";
import { Picker } from "../../ui/Picker.tsx";
import { plural } from "../../ui/words.ts";
import { isWire, selectedKeys } from "./ids.ts";
import { factsOf } from "./live-scene.ts";
import { statedNode } from "./scene/facts.ts";
import { connectEdits, rewireEdits } from "./wire-edits.ts";

function isOn(analysis: Analysis, node: string, network: string): boolean {
  return statedNode(analysis, node).interfaces?.some((each) => each.network === network) ?? false;
}

/** Wires all the nodes to a network or, if they all are, takes them off it. */
function toggleEdits(analysis: Analysis, nodes: string[], network: string): Edit[] {
  if (!nodes.every((node) => isOn(analysis, node, network))) {
    return nodes.flatMap((node) => connectEdits(analysis, node, network));
  }
  return nodes.map((node) => {
    const index = statedNode(analysis, node).interfaces?.findLastIndex((each) => each.network === network) ?? 0;
    return { op: "delete", path: ["nodes", node, "interfaces", index] };
  });
}

/** The keyboard's way to wire the selected nodes, or to move the selected wire. */
export function WireDialog(): ReactNode {
  const analysis = useAnalysis();
  const selection = useStore((state) => state.selection);
  const wire = selection.find(isWire);
  const nodes = selectedKeys(selection, "nodes");
  const choices = factsOf(analysis).networks.map(({ key, detail, color }) => ({
    id: key,
    label: key,
    detail,
    color,
    note: !wire && nodes.every((node) => isOn(analysis, node, key)) ? "Disconnect" : undefined,
    run(more: boolean) {
      void edit((now) => (wire ? rewireEdits(now, wire, key) : toggleEdits(now, nodes, key)));
      if (!more || wire) closeDialog();
    },
  }));
  const subject = nodes.length === 1 ? nodes[0] : plural(nodes.length, "node");
  return (
    <Picker
      title={wire ? `Move interface ${Number(wire.at(-1)) + 1} of ${subject} to…` : `Wire ${subject} to…`}
      empty={choices.length === 0 ? "There is no network yet. Add one from the palette." : "No network matches."}
      groups={[{ choices }]}
      repeatHint={wire ? undefined : "and choose another"}
    />
  );
}
