import type { MachineDesign } from "../design/design.ts";
import { canonicalPci } from "../net/pci.ts";
import { clusterTypeOf } from "../registry.ts";
import { adoptionOf } from "./adoption.ts";
import { cloudInitMerger } from "./cloud-init.ts";
import { type Context, extraOf, toComplete } from "./context.ts";
import { latestDefaults } from "./defaults.ts";
import { resolveDisks, type Storage } from "./disks.ts";
import { suppliedImage, systemOf } from "./images.ts";
import { resolveInterfaces, type Wiring } from "./interfaces.ts";
import type { Placement } from "./machine-spec.ts";
import { own } from "./maps.ts";
import { macPrefixes } from "./numbers.ts";
import { markOwnKeys } from "./own-parts.ts";
import { fill } from "./patterns.ts";
import type { Cluster, Machine, Membership } from "./topology.ts";

function membershipOf(settings: MachineDesign, clusters: Map<string, Cluster>): Membership | null {
  if (settings.cluster === undefined || !clusters.has(settings.cluster)) return null;
  return {
    key: settings.cluster,
    role: settings.role ?? "worker",
    labels: settings.labels ?? {},
    taints: settings.taints ?? [],
    config: settings.config ?? {},
    patches: settings.patches ?? [],
  };
}

function deviceOf({ pci, mapping }: { pci?: string; mapping?: string }): Machine["devices"][number] {
  return { pci: pci ? canonicalPci(pci) : null, mapping: mapping ?? null };
}

/** Builds each machine from its placement. Pins and chosen addresses are filled in afterwards. */
export function buildMachines(
  context: Context,
  placements: Placement[],
  storage: Storage,
  wiring: Wiring,
  clusters: Map<string, Cluster>,
): Machine[] {
  const { design, platform } = context;
  const mergeCloudInit = cloudInitMerger();
  const prefixOf = platform.isCloud || design.naming?.mac !== undefined ? null : macPrefixes(context);

  return placements.map((placement) => {
    const { spec, record, size, slot, host } = placement;
    const { settings } = spec;
    const place = { design: context.name, node: spec.node, index: spec.index, slot, host: host ?? undefined };
    const name = fill(settings.name ?? design.naming?.machine ?? "{design}-{node}-{index:02}", place);
    const fields = { ...place, machine: name };
    const cluster = clusters.get(settings.cluster ?? "");
    const supplied = cluster && suppliedImage(context, clusterTypeOf(cluster), cluster, settings);
    const disks = resolveDisks(context, storage, placement, fields, supplied);
    const macPrefix = prefixOf?.(placement) ?? null;
    const generation = settings.generation ?? 0;
    const boot = disks[0]?.image;
    const os = settings.os ?? systemOf(context, boot);
    const { startup } = settings;
    const imageSettings = boot ? own(design.images, boot.key)?.cloud_init : undefined;

    const machine = toComplete<Machine>({
      id: spec.id,
      node: spec.node,
      index: spec.index,
      kind: spec.kind.name,
      sharesKernel: spec.kind.sharesKernel,
      slot,
      macPrefix,
      name,
      description: settings.description || null,
      host,
      adopted: adoptionOf(own(spec.stated.adopted, spec.index)),
      cpus: size.cpus,
      memory: size.memory,
      disks,
      interfaces: resolveInterfaces(context, wiring, placement, fields, macPrefix),
      pin: null,
      devices: settings.devices?.map(deviceOf) ?? [],
      autostart: settings.autostart ?? true,
      running: settings.running ?? true,
      startup: startup
        ? { order: startup.order ?? null, upDelay: startup.up_delay ?? null, downDelay: startup.down_delay ?? null }
        : null,
      cloudInit:
        boot?.hasCloudInit && !spec.kind.sharesKernel
          ? mergeCloudInit(typeof imageSettings === "object" ? imageSettings : undefined, settings.cloud_init)
          : null,
      generation,
      defaults: record?.generation === generation ? record.defaults : latestDefaults(os),
      protect: settings.protect ?? false,
      forwarding: settings.forwarding ?? false,
      masquerade: [],
      os,
      tags: settings.tags ?? [],
      cluster: membershipOf(settings, clusters),
      ignoreChanges: settings[platform.name]?.ignore_changes ?? [],
      extra: extraOf(settings, platform),
    });
    if (spec.override) markOwnKeys(machine, settings);
    return machine;
  });
}
