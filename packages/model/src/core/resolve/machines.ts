import type { MachineDesign } from "../design/design.ts";
import { member } from "../design/json.ts";
import { canonicalPci } from "../net/pci.ts";
import { cloudInitMerger } from "./cloud-init.ts";
import type { Context, Draft } from "./context.ts";
import { resolveDisks, type Storage } from "./disks.ts";
import { suppliedImage } from "./images.ts";
import { carryOverAddresses, resolveInterfaces, type Wiring } from "./interfaces.ts";
import { extraOf, own } from "./maps.ts";
import { macPrefixes } from "./numbers.ts";
import { markOwnKeys } from "./own-parts.ts";
import type { PatternFields } from "./patterns.ts";
import { LATEST_DEFAULTS } from "./platform-defaults.ts";
import type { Cluster, ImageSource, Machine, Membership } from "./topology.ts";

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

function domainSettings(stated: NonNullable<MachineDesign["libvirt"]>, serialLog: string | null): Machine["libvirt"] {
  const { type = "kvm", machine = "q35", cpu_features: cpuFeatures = {} } = stated;
  // The host's own CPU cannot be passed through to an emulated guest.
  return {
    type,
    machine,
    cpu: stated.cpu ?? (type === "qemu" ? "maximum" : "host-passthrough"),
    cpuFeatures,
    serialLog,
  };
}

const WINDOWS = /windows|(?<![a-z])win[-_]?(?:\d|srv|server)|(?<![a-z])w2k\d/i;

function systemOf(
  { design, platform }: Context,
  boot: ImageSource | null | undefined,
  settings: MachineDesign,
): Machine["os"] {
  const image = boot ? own(design.images, boot.key) : undefined;
  // Every Windows type of Proxmox's starts with w.
  const type = member(member(extraOf(settings, platform), "operating_system"), "type");
  const hints = [boot?.key, image?.name, boot?.url?.split("?")[0]?.split("/").at(-1)];
  const isWindows = String(type).startsWith("w") || hints.some((hint) => WINDOWS.test(hint ?? ""));
  return image?.os ?? (isWindows ? "windows" : "linux");
}

function twoDigits(index: number): string {
  return index < 10 ? `0${index}` : `${index}`;
}

function deviceOf({ pci, mapping }: { pci?: string; mapping?: string }): Machine["devices"][number] {
  return { pci: pci ? canonicalPci(pci) : null, mapping: mapping ?? null };
}

const USUAL_DOMAIN = domainSettings({}, null);
const USUAL_SERVER: Machine["openstack"] = {
  flavor: null,
  chosenFor: null,
  flavorDisk: null,
  keypair: null,
  zone: null,
  zoneHints: null,
  serverGroup: null,
  configDrive: null,
};

/** Builds each machine from its draft. VM ids, pins and chosen addresses are filled in afterwards. */
export function buildMachines(
  context: Context,
  drafts: Draft[],
  storage: Storage,
  wiring: Wiring,
  clusters: Map<string, Cluster>,
): Machine[] {
  const { design, platform, fill } = context;
  const mergeCloudInit = cloudInitMerger();
  const prefixOf = platform === "openstack" || design.naming?.mac !== undefined ? null : macPrefixes(context);

  const usualServer = { ...USUAL_SERVER, keypair: design.openstack?.keypair ?? null };
  // One object of one shape serves all patterns, which keeps this loop quick.
  const fields: PatternFields = {
    design: context.name,
    node: "",
    index: 0,
    slot: 0,
    host: "",
    machine: "",
    disk: "",
    pool: "",
    network: "",
    nic: 0,
  };

  return drafts.map((draft) => {
    const { spec, size, slot, host } = draft;
    const { settings, built } = spec;
    if (built && built.record === draft.record && built.machine.host === host) {
      carryOverAddresses(wiring, built.machine);
      return built.machine;
    }
    const { libvirt, proxmox, openstack } = settings;
    fields.node = spec.node;
    fields.index = spec.index;
    fields.slot = slot;
    fields.host = host ?? undefined;
    fields.machine = fields.disk = fields.pool = fields.network = fields.nic = undefined;
    const pattern = settings.name ?? design.naming?.machine;
    const name =
      pattern === undefined ? `${context.name}-${spec.node}-${twoDigits(spec.index)}` : fill(pattern, fields);
    fields.machine = name;
    const serialLog = libvirt?.serial_log ? fill(libvirt.serial_log, fields) : null;
    const disks = resolveDisks(
      context,
      storage,
      draft,
      fields,
      suppliedImage(context, clusters.get(settings.cluster ?? ""), settings.agent),
    );
    fields.disk = fields.pool = undefined;
    const macPrefix = prefixOf?.(draft) ?? null;
    for (const disk of platform === "proxmox" ? disks : []) {
      if (typeof disk.extra?.interface === "string") disk.device = disk.extra.interface;
    }
    const generation = settings.generation ?? 0;
    const asBuilt = draft.record?.generation === generation ? draft.record : undefined;
    const defaults = asBuilt?.defaults ?? LATEST_DEFAULTS;
    if (platform === "openstack" && defaults >= 2 && disks[0]?.openstack.keep) disks[0].protect = true;
    const boot = disks[0]?.image;
    const imageSettings = boot ? own(design.images, boot.key)?.cloud_init : undefined;

    const machine: Machine = {
      id: spec.id,
      node: spec.node,
      index: spec.index,
      slot,
      macPrefix,
      name,
      description: settings.description || null,
      host,
      cpus: size.cpus,
      memory: size.memory,
      disks,
      interfaces: resolveInterfaces(context, wiring, draft, fields, macPrefix),
      pin: null,
      hugepages: settings.hugepages ?? null,
      devices: settings.devices?.map(deviceOf) ?? [],
      iso: settings.iso === undefined ? null : (storage.images.get(settings.iso)?.source ?? null),
      firmware: settings.firmware ?? "bios",
      agent: settings.agent ?? false,
      autostart: settings.autostart ?? true,
      running: settings.running ?? true,
      cloudInit: boot?.hasCloudInit
        ? mergeCloudInit(typeof imageSettings === "object" ? imageSettings : undefined, settings.cloud_init)
        : null,
      generation,
      defaults,
      protect: settings.protect ?? false,
      forwarding: settings.forwarding ?? false,
      masquerade: [],
      os: systemOf(context, boot, settings),
      tags: settings.tags ?? [],
      cluster: membershipOf(settings, clusters),
      libvirt: libvirt ? domainSettings(libvirt, serialLog) : USUAL_DOMAIN,
      proxmox: {
        vmid: null,
        vmidOrigin: null,
        machine: proxmox?.machine ?? null,
        cpu: proxmox?.cpu ?? null,
        resourcePool: proxmox?.resource_pool ?? null,
        cdDrive: settings.iso !== undefined || (asBuilt?.cdDrive ?? false),
      },
      openstack:
        !openstack && !size.flavor && !size.chosenFor
          ? usualServer
          : {
              flavor: size.flavor?.name ?? null,
              chosenFor: size.chosenFor,
              flavorDisk: size.flavor?.disk ?? null,
              keypair: openstack?.keypair ?? design.openstack?.keypair ?? null,
              zone: openstack?.zone ?? null,
              zoneHints: openstack?.zone_hints ?? null,
              serverGroup: openstack?.server_group ?? null,
              configDrive: openstack?.config_drive ?? null,
            },
      extra: extraOf(settings, platform),
    };
    if (spec.override) markOwnKeys(machine, settings);
    return machine;
  });
}
