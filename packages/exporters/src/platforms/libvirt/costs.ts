import { GiB, sizeInWords } from "@topoform/model/light";
import {
  type ArgumentEdit,
  type Cost,
  type CostTable,
  costing,
  type EditCost,
  type ResourceCosts,
  remade,
  remadeBecause,
} from "../../changes/change.ts";
import { describeDifference } from "../../changes/differences.ts";
import { memberOf, type PlannedResource, type PlanValue } from "../../plan/plan.ts";
import { shellWord } from "../shell.ts";

// What the export's triggers and `ignore_changes` make of each edit. The lab's tests hold it against a real libvirtd.

function restart(label: string, unit?: Cost["unit"]): Cost {
  return { effect: "restart", replaces: true, label, ...(unit && { unit }) };
}

function restartBecause(reason: string): Cost {
  return { effect: "restart", replaces: true, reason };
}

function resize({ before, after, resource, subject }: ArgumentEdit): Cost | null {
  // A disk that gains or loses its size turns from a copy into an overlay or back, which its trigger tells.
  if (typeof before !== "number" || typeof after !== "number") return null;
  const { name, pool } = resource.after.values;
  const edit = `disk ${name} ${sizeInWords(before)} → ${sizeInWords(after)}`;
  if (after < before) return { effect: "refused", reason: `${edit}: an existing disk cannot shrink` };
  const drive = `${shellWord(subject)} "$(virsh vol-path --pool ${shellWord(pool)} ${shellWord(name)})"`;
  const size = after % GiB === 0 ? `${after / GiB}GiB` : `${after}B`;
  // blockresize also shrinks, without a question, and the disk may be larger than the last export says.
  const isSmaller = `[ "$(virsh domblkinfo ${drive} | awk 'NR == 1 { print $2 }')" -lt ${after} ]`;
  return { effect: "manual", reason: `${edit}: run ${isSmaller} && virsh blockresize ${drive} ${size}` };
}

/** A drive that is only made anew has told its own reason. */
function drives({ before, after }: ArgumentEdit): Cost {
  return restartBecause(JSON.stringify(before) === JSON.stringify(after) ? "" : "its drives change");
}

/** An overlay keeps the file that it was made on, whatever the export now names. */
function backing({ before, resource, differs, survives }: ArgumentEdit): Cost | null {
  const isRebuilt = differs(resource.before.triggers, resource.after.triggers);
  if (isRebuilt || differs(resource.before.values.pool, resource.after.values.pool) || survives(before)) return null;
  const name = String(resource.before.values.name);
  return { effect: "data-loss", reason: `the image that disk ${name} rests on is deleted`, lostDisks: [name] };
}

/** The provider stops a domain as its state says, so one that was defined to be switched off still is. */
function stopping({ values }: PlannedResource, subject: string): (Cost & { reason: string })[] {
  const drives = memberOf(values.devices ?? null, "disks");
  const hasDisk = Array.isArray(drives) && drives.some((drive) => memberOf(drive, "device") === null);
  if (!hasDisk || !values.running || memberOf(values.destroy ?? null, "shutdown") !== null) return [];
  return [{ effect: "manual", reason: `the apply cuts its power: first run virsh shutdown ${shellWord(subject)}` }];
}

/** An edit that the export leaves to virsh. `commands` get the domain's name and the new value. */
function byHand(
  label: string,
  commands: (domain: string, value: PlanValue) => string[],
  unit?: Cost["unit"],
): EditCost {
  return ({ before, after, resource }) => {
    const run = commands(shellWord(resource.before.values.name), after).map((command) => `virsh ${command}`);
    const edit = describeDifference(label, { path: [], before, after }, unit);
    return after === null
      ? null
      : { effect: "manual", reason: `${edit}, which no apply does to an adopted machine: run ${run.join(" && ")}` };
  };
}

const adopted: ResourceCosts = {
  noun: "machine",
  edits: {
    name: byHand("name, once it is shut down,", (name, to) => [`domrename ${name} ${shellWord(to)}`]),
    type: byHand("virtualisation", (name) => [`edit ${name}`]),
    vcpu: byHand("vCPUs at its next start", (name, count) => [
      `setvcpus ${name} ${count} --maximum --config`,
      `setvcpus ${name} ${count} --config`,
    ]),
    memory: byHand(
      "memory at its next start",
      (name, size) => [`setmaxmem ${name} ${size}MiB --config`, `setmem ${name} ${size}MiB --config`],
      "MiB",
    ),
    memory_unit: null,
    autostart: byHand("autostart", (name, on) => [`autostart ${name}${on ? "" : " --disable"}`]),
    running: byHand("running", (name, on) => [`${on ? "start" : "shutdown"} ${name}`]),
  },
  // Its disks are files that the export does not manage. Its UEFI variables and its TPM go with the domain.
  disks: () => ["its definition, UEFI variables and TPM state"],
};

/** libvirt files a TPM's state under the domain's UUID, which the provider draws afresh each time. */
function wipingTpm({ values }: PlannedResource): (Cost & { reason: string })[] {
  if (memberOf(values.devices ?? null, "tpms") === null) return [];
  return [
    { effect: "unknown", reason: "its TPM is wiped, with any key that unlocks its disks: first suspend BitLocker" },
  ];
}

const domain: ResourceCosts = {
  noun: "machine",
  adopted,
  replaced: "restart",
  alsoOnReplace: (resource, subject) => [...stopping(resource, subject), ...wipingTpm(resource)],
  triggers: { networks: "its interfaces change" },
  edits: {
    name: restart("name"),
    type: restart("virtualisation"),
    vcpu: restart("vCPUs"),
    memory: restart("memory", "MiB"),
    ...costing(restartBecause("its balloon changes"), "current_memory current_memory_unit"),
    "features.smm": restartBecause("its firmware or boot settings change"),
    ...costing(restartBecause("its settings for Windows change"), "clock features.hyper_v devices.inputs"),
    io_threads: restartBecause("its drives change"),
    "devices.tpms": restartBecause("its TPM changes"),
    "devices.rngs": restartBecause("its source of random numbers changes"),
    autostart: restart("autostart"),
    running: ({ after }) => restartBecause(after ? "it is started" : "it is stopped"),
    os: restartBecause("its firmware or boot settings change"),
    "os.type_machine": restart("machine type"),
    cpu: restartBecause("its CPU changes"),
    cpu_tune: restartBecause("its pinning changes"),
    numa_tune: restartBecause("its pinning changes"),
    memory_backing: restartBecause("its huge pages change"),
    "devices.disks": drives,
    "devices.interfaces": restartBecause("its interfaces change"),
    "devices.serials": restartBecause("its serial log changes"),
    "devices.channels": restartBecause("its guest agent's channel changes"),
    "devices.hostdevs": restartBecause("its PCI or USB devices change"),
    "devices.controllers": restartBecause("its drives change"),
    "devices.videos": restartBecause("its screen changes"),
    "devices.graphics": restartBecause("its screen changes"),
    destroy: restartBecause("the way that it is stopped changes"),
  },
};

const disk: ResourceCosts = {
  noun: "disk",
  disks: ({ values }) => [String(values.name)],
  attached: "restart",
  triggers: { image: "a disk is built anew: it gains, loses or changes the image that it rests on" },
  edits: {
    name: { effect: "data-loss", replaces: true, label: "disk name" },
    pool: { effect: "data-loss", replaces: true, label: "pool" },
    capacity: resize,
    backing_store: backing,
    // These follow from the image, which changes only when the disk is rebuilt.
    create: null,
    "target.format": null,
  },
};

const network: ResourceCosts = {
  noun: "network",
  edits: {
    name: remade("name"),
    "mtu.size": remade("MTU"),
    mtu: remadeBecause("its MTU changes"),
    forward: remadeBecause("its mode changes"),
    ips: remadeBecause("the host's addresses or its DHCP range change"),
    ipv6: remadeBecause("it starts or stops carrying IPv6"),
    dns: remadeBecause("its resolvers change"),
    domain: remadeBecause("its domain changes"),
    bridge: remadeBecause("its bridge changes"),
    vlan: remadeBecause("its VLAN changes"),
    dnsmasq_options: remadeBecause("the gateway or routes that DHCP hands out change"),
  },
};

/** What each edit really costs on libvirt. */
export const costs = {
  libvirt_domain: domain,
  libvirt_network: network,
  libvirt_pool: {
    noun: "pool",
    edits: {
      name: remade("name"),
      "target.path": { effect: "new-only", reason: "an existing pool keeps its folder" },
    },
  },
  libvirt_volume: {
    ...disk,
    named: {
      image: {
        noun: "image",
        edits: { pool: remade("pool"), name: null, create: null },
      },
      cloud_init: {
        noun: "cloud-init drive",
        replaced: "restart",
        attached: "restart",
        triggers: { network_config: "its network settings change, so cloud-init runs again with today's settings" },
        edits: { name: restart("cloud-init drive"), pool: restart("pool"), create: null },
      },
      probe: null,
    },
  },
  // Only a file on the workstation: what reaches the machine is the cloud_init volume.
  libvirt_cloudinit_disk: {
    noun: "first-boot data",
    replaced: null,
    attached: null,
    edits: {
      user_data: {
        effect: "new-only",
        reason: "its first-boot settings change; raise generation to rebuild it with them",
      },
      ...costing(null, "name meta_data network_config"),
    },
  },
} satisfies CostTable;
