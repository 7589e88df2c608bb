import type { JsonObject, Machine, Topology } from "@topoform/model";
import { stringify } from "yaml";
import { PLATFORM_EXPORTERS } from "../platforms/index.ts";

/** One kind of thing that a stranger's design could do harm with. */
export interface ReviewSection {
  title: string;
  entries: { text: string; where: string[] }[];
}

const TITLES = {
  commands: "Commands run as root at first boot",
  files: "Files written at first boot",
  userData: "Other first-boot settings",
  packages: "Packages installed",
  keys: "SSH keys that can log in",
  images: "Images",
  clusters: "Cluster settings",
  endpoints: "Where OpenTofu or Pulumi connects, with your credentials",
  host: "Host devices and files",
  extra: "Settings passed straight to the provider",
} as const;

/** Control characters and those that reorder or hide text, which could disguise a command. */
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cf}]/gu;

type Add = (kind: keyof typeof TITLES, where: string, value: string | JsonObject | null | undefined) => void;

function reviewMachine(machine: Machine, add: Add): void {
  const { node, cloudInit, cluster, container } = machine;
  add("commands", node, cloudInit?.commands.join("\n"));
  add("packages", node, cloudInit?.packages.join(" "));
  add("userData", node, cloudInit?.userData);
  for (const file of cloudInit?.files ?? []) add("files", node, `${file.path}:\n${file.content}`);
  // `assigned` can hold an image that the design's own list no longer shows.
  for (const image of [machine.iso, machine.drivers, ...machine.disks.map((disk) => disk.image)]) {
    add("images", image?.key ?? node, image?.url);
  }
  for (const settings of [cluster?.config, ...(cluster?.patches ?? [])]) add("clusters", node, settings);
  for (const device of machine.devices) add("host", node, device.pci ?? device.mapping);
  for (const { device, mapping } of machine.usb) add("host", node, `USB ${device ?? mapping}`);
  if (container?.privileged) add("host", node, "A privileged container, whose root is the host's");
  for (const { source } of container?.bindMounts ?? []) add("host", node, source);
  for (const { path } of container?.devices ?? []) add("host", node, path);
  for (const part of [machine, ...machine.disks, ...machine.interfaces]) add("extra", node, part.extra);
}

/** Everything in a design that runs, lets someone in, or is fetched, each once with the places that have it. */
export function review(topology: Topology): ReviewSection[] {
  const found = new Map<string, Map<string, Set<string>>>(Object.keys(TITLES).map((kind) => [kind, new Map()]));
  const add: Add = (kind, where, value) => {
    if (!value || Object.keys(value).length === 0) return;
    const written = typeof value === "string" ? value : stringify(value, { lineWidth: 0 });
    const text = written.trimEnd().replace(UNSEEN, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
    const entries = found.get(kind);
    entries?.set(text, (entries.get(text) ?? new Set<string>()).add(where));
  };

  for (const key of topology.access.sshKeys) add("keys", topology.access.user ?? "every machine", key);
  for (const image of topology.images) add("images", image.key, image.source.url);
  for (const machine of topology.machines) reviewMachine(machine, add);
  for (const { key, config, patches, extensions } of topology.clusters) {
    for (const settings of [config, ...patches, extensions.join("\n")]) add("clusters", key, settings);
  }
  const { hosts, pools, images, networks, firewalls, clusters } = topology;
  for (const item of [...hosts, ...pools, ...images, ...networks, ...firewalls, ...clusters]) {
    add("extra", item.key, item.extra);
  }
  for (const entry of PLATFORM_EXPORTERS[topology.platform].review?.(topology) ?? []) add(...entry);

  return Object.entries(TITLES)
    .map(([kind, title]) => ({
      title,
      entries: [...(found.get(kind) ?? [])].map(([text, where]) => ({ text, where: [...where] })),
    }))
    .filter(({ entries }) => entries.length > 0);
}
