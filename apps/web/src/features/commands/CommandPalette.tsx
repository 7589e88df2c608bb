import { type Analysis, type Path, platformOf, SECTIONS } from "@topoform/model";
import { type ReactNode, useMemo } from "react";
import { ACTION_GROUPS, allActions, isEnabled, runAction } from "../../app/actions.ts";
import { closeDialog, reveal, select, setView } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { type Choice, type ChoiceGroup, Picker } from "../../ui/Picker.tsx";
import { factsOf } from "../canvas/live-scene.ts";
import { settingsOf } from "./settings.ts";

/** Runs once the dialog has gone and has given the focus back, since an action may move it. */
function closeThen(run: () => void): () => void {
  return () => {
    closeDialog();
    setTimeout(run);
  };
}

function place(path: Path, choice: Omit<Choice, "id" | "run">): Choice {
  return {
    ...choice,
    id: path.join("/"),
    run: closeThen(() => {
      if (useStore.getState().view === "plan") setView("canvas");
      reveal(path.slice(0, 2));
      select([path]);
      runAction("canvas.focus");
    }),
  };
}

function places(analysis: Analysis): ChoiceGroup[] {
  const { nodes, networks, clusters } = factsOf(analysis);
  const { design, topology } = analysis;
  const site = SECTIONS.filter((section) => !["nodes", "balancers", "networks", "clusters"].includes(section));
  return [
    {
      heading: "In this design",
      choices: [
        ...nodes.map(({ section, key, size }) =>
          place([section, key], { label: key, detail: `${section.slice(0, -1)} · ${size}` }),
        ),
        ...networks.map(({ key, detail, color }) =>
          place(["networks", key], { label: key, detail: `network · ${detail}`, color }),
        ),
        ...clusters.map(({ key, detail }) => place(["clusters", key], { label: key, detail: `cluster · ${detail}` })),
        ...site.flatMap((section) =>
          Object.keys(design[section] ?? {}).map((key) =>
            place([section, key], { label: key, detail: section.slice(0, -1) }),
          ),
        ),
      ],
    },
    {
      heading: "Settings",
      searchOnly: true,
      choices: settingsOf(analysis, useStore.getState().selection).map(({ path, label, owner }) => ({
        id: path.join("/"),
        label,
        detail: owner,
        keywords: String(path.at(-1)),
        run: closeThen(() => {
          if (["plan", "code"].includes(useStore.getState().view)) setView("canvas");
          reveal(path);
        }),
      })),
    },
    {
      heading: "Machines",
      searchOnly: true,
      choices: topology.machines.map((machine) => {
        const { node, index, name, host, interfaces, tags } = machine;
        return place(["nodes", node, "machines", String(index)], {
          label: name,
          detail: interfaces.flatMap(({ ipv4, ipv6 }) => [ipv4.address, ipv6.address].filter(Boolean)).join(" "),
          keywords: [host, platformOf(topology).ids?.of(machine), ...tags, ...interfaces.map(({ mac }) => mac)].join(
            " ",
          ),
        });
      }),
    },
  ];
}

function commands(): ChoiceGroup[] {
  const actions = allActions().filter((action) => action.id !== "view.commands" && isEnabled(action));
  return ACTION_GROUPS.map((heading) => ({
    heading,
    choices: actions
      .filter((action) => action.group === heading)
      .map(({ id, label, keys, keywords = [] }) => ({
        id,
        label,
        keys: keys?.[0],
        keywords: [keywords, heading].flat().join(" "),
        run: closeThen(() => runAction(id)),
      })),
  }));
}

/** Finds anything in the design by name, address or MAC, and runs any action. */
export function CommandPalette(): ReactNode {
  const analysis = useStore((state) => state.analysis);
  const found = useMemo(() => (analysis ? places(analysis) : []), [analysis]);
  return (
    <Picker
      title="Search"
      placeholder="A command, a setting, a name or an address"
      empty="Nothing matches."
      groups={[...commands(), ...found]}
    />
  );
}
