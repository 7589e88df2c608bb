import type { Analysis } from "../../analyse.ts";
import type { DiskDesign, MachineDesign } from "../../design/design.ts";
import { blockKeys } from "../../design/format.ts";
import { valueAt } from "../../design/json.ts";
import type { Section } from "../../design/keys.ts";
import { platformOf } from "../../registry.ts";
import { merge, own } from "../../resolve/maps.ts";
import type { Path } from "../../values.ts";
import type { Edit } from "../edit.ts";

/** Writes `key` into a pattern in place of its field, if the pattern has that field. */
function frozen(path: Path, pattern: string | undefined, field: string, key: string): Edit[] {
  const value = pattern?.replace(new RegExp(`\\{${field}(?::\\w*)?\\}`, "g"), key);
  return value === undefined || value === pattern ? [] : [{ op: "set", path, value }];
}

function frozenDisk(path: Path, disk: DiskDesign, usual: string | undefined, field: string, key: string): Edit[] {
  return [
    ...frozen([...path, "name"], disk.name ?? usual, field, key),
    ...frozen([...path, "description"], disk.description, field, key),
  ];
}

/** The same for the patterns in a node's platform blocks. */
function frozenBlocks(path: Path, settings: MachineDesign, field: string, key: string): Edit[] {
  return blockKeys("node", ({ kind }) => kind === "pattern").flatMap((steps) =>
    frozen([...path, ...steps], valueAt(settings, steps)?.toString(), field, key),
  );
}

/** Each node's settings with `defaults` merged in, and each override as it stands. */
function layersOf({ design }: Analysis, key: string): { path: Path; settings: MachineDesign; isNode: boolean }[] {
  const settings = merge(design.defaults?.node, own(design.nodes, key) ?? {});
  const overrides = Object.entries(settings.machines ?? {}).map(([index, override]) => ({
    path: ["nodes", key, "machines", index],
    settings: override,
    isNode: false,
  }));
  return [{ path: ["nodes", key], settings, isNode: true }, ...overrides];
}

/** Freezes one field in the patterns of a node's machines, disks and ports. */
function keepMachineNames(analysis: Analysis, node: string, field: string, key: string): Edit[] {
  const { naming } = analysis.design;
  const [firstPool] = analysis.topology.pools;
  return layersOf(analysis, node).flatMap(({ path, settings, isNode }) => {
    const name = settings.name ?? (isNode ? (naming?.machine ?? "{design}-{node}-{index:02}") : undefined);
    const ofMachine =
      field === "node" || field === "host"
        ? [...frozen([...path, "name"], name, field, key), ...frozenBlocks(path, settings, field, key)]
        : [];
    const ofDisks = (settings.disks ?? []).flatMap((disk, i) =>
      field === "pool" && (disk.pool ?? firstPool?.key) !== key
        ? []
        : frozenDisk([...path, "disks", i], disk, naming?.disk, field, key),
    );
    const ofPorts = (platformOf(analysis.topology).isCloud ? (settings.interfaces ?? []) : []).flatMap((nic, i) =>
      field === "network" && nic.network !== key
        ? []
        : frozen([...path, "interfaces", i, "name"], nic.name ?? naming?.port ?? "{machine}-{network}", field, key),
    );
    return [...ofMachine, ...ofDisks, ...ofPorts];
  });
}

/** Freezes `{host}` for the machines on one host: in their node if it can have no others, else in an override for each. */
function keepHostedNames(analysis: Analysis, node: string, host: string): Edit[] {
  const { design, topology } = analysis;
  const [{ settings = {} } = {}] = layersOf(analysis, node);
  const guests = topology.machines.filter((machine) => machine.node === node);
  const isConfined = topology.hosts.length === 1 || settings.hosts?.every((key) => key === host);
  if (isConfined && guests.every((machine) => machine.host === host))
    return keepMachineNames(analysis, node, "host", host);
  return guests.flatMap(({ index, host: key }) => {
    if (key !== host) return [];
    const path = ["nodes", node, "machines", `${index}`];
    const merged = merge(settings, design.nodes?.[node]?.machines?.[index] ?? {});
    const { name, disks = [] } = merged;
    return [
      ...frozen([...path, "name"], name ?? design.naming?.machine, "host", host),
      ...frozenBlocks(path, merged, "host", host),
      ...disks.flatMap((disk, i) => frozenDisk([...path, "disks", i], disk, design.naming?.disk, "host", host)),
    ];
  });
}

/** The edits that keep every name which the platform has from an item's key, so that the key is free to change. */
export function keepNames(analysis: Analysis, section: Section, key: string): Edit[] {
  const { design, topology } = analysis;
  if (section === "nodes") return keepMachineNames(analysis, key, "node", key);
  const item = topology[section].find((each) => each.key === key);
  const edits: Edit[] = item ? [{ op: "set", path: [section, key, "name"], value: item.name }] : [];
  if (section === "networks") {
    const domain = own(design.networks, key)?.domain ?? design.defaults?.network?.domain;
    edits.push(...frozen([section, key, "domain"], domain, "network", key));
  }
  if (section === "hosts")
    return edits.concat(topology.nodes.flatMap((node) => keepHostedNames(analysis, node.key, key)));
  if (section !== "networks" && section !== "pools") return edits;
  return edits.concat(
    topology.nodes.flatMap((node) => keepMachineNames(analysis, node.key, section.slice(0, -1), key)),
  );
}
