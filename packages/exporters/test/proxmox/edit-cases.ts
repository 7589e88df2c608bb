import type { Edit } from "@topoform/model";
import type { Values } from "../../../../testing/tofu/index.ts";
import type { Effect } from "../../src/changes/change.ts";
import { remove, set } from "../libvirt/support.ts";
import { labDesign, ROOT_DISK } from "./lab-support.ts";

/** New settings of a node (null removes one), the effect that the preview gives them, and what its guest notices. */
type Step = [settings: Values, effect: Effect, ...noticed: string[]];

/** By node: its first settings, then its edits, one for each apply. */
export type Cases = Record<string, [first: Values, ...steps: Step[]]>;

const disk = (id: string, gib = 10, pool?: string) => ({ id, size: `${gib} GiB`, ...(pool && { pool }) });
const disks = (...data: Values[]) => ({ disks: [ROOT_DISK, ...data] });
const spare = (network: string) => ({ interfaces: ["lan", { id: "spare", network, ipv4: "none" }] });
const member = { cluster: "k", memory: "4 GiB", disks: [{ size: "40 GiB", image: "os" }] };
// A container's disks bear Proxmox's own names here, which are all that the review of a plan knows.
const volume = (id: string, gib = 2) => ({ id, size: `${gib} GiB`, mount: `/srv/${id}` });
const volumes = (gib: number, ...data: Values[]) => ({
  disks: [{ id: "rootfs", size: `${gib} GiB`, image: "ct" }, ...data],
});
const ct = (settings: Values = {}) => ({ kind: "container", ...volumes(8), ...settings });
const RESTART = ["shutdown", "start"];
const ANEW = [...RESTART, "cloud-init"];

/** Where the preview names a command, the test runs it as an operator would, and the guest notices that too. */
// biome-ignore format: a table reads best with one case a line
export const APPLIED: Cases = {
  "swap-disks": [disks(disk("x"), disk("y")), [disks(disk("y"), disk("z")), "data-loss"], [disks(disk("z"), disk("w")), "data-loss"]],
  "reuse-number": [disks(disk("x"), disk("y")), [disks(disk("y")), "data-loss"], [disks(disk("y"), disk("z")), "live"]],
  grow: [disks(disk("x")), [disks(disk("x", 20)), "live"], [disks(disk("x", 20, "ceph")), "restart", ...RESTART]],
  memory: [{}, [{ memory: "4 GiB" }, "restart", ...RESTART], [{ running: false }, "restart", "shutdown"]],
  stopped: [{ running: false }, [{ cpus: 4 }, "live"], [{ running: true }, "live", "start", "cloud-init"]],
  member: [{ ...member, role: "control-plane" }, [{ memory: "6 GiB" }, "restart", ...RESTART], [{ memory: "8 GiB", disks: [{ size: "50 GiB", image: "os" }] }, "manual", ...RESTART]],
  "member-pool": [member, [{ disks: [{ size: "40 GiB", image: "os", pool: "ceph" }] }, "manual", ...RESTART]],
  mac: [{}, [{ interfaces: [{ network: "lan", mac: "52:54:00:00:00:99" }] }, "restart", ...ANEW]],
  mtu: [spare("store"), [spare("jumbo"), "restart", ...RESTART]],
  address: [{}, [{ interfaces: [{ network: "lan", ipv4: "10.0.0.200" }] }, "restart", ...ANEW]],
  nics: [{}, [{ interfaces: ["lan", "store"] }, "restart", ...ANEW], [{ interfaces: ["lan"] }, "manual", ...ANEW]],
  dns: [{}, [{ interfaces: ["store"] }, "manual", ...ANEW]],
  iso: [{ iso: "cd" }, [{ iso: null }, "live"], [{ hosts: ["pve2"] }, "live", "migration"]],
  rename: [{}, [{ name: "renamed" }, "restart", ...ANEW]],
  snippet: [{ agent: true }, [{ name: "other", cloud_init: { packages: ["htop"] } }, "live"], [{ memory: "3 GiB" }, "restart", ...RESTART]],
  move: [{ agent: true, firewalls: ["ssh"] }, [{ hosts: ["pve2"] }, "live", "migration"], [{ cpus: 4 }, "restart", ...RESTART]],
  "move-afar": [{ disks: [{ size: "8 GiB", image: "rare" }] }, [{ hosts: ["pve2"] }, "live", "migration"]],
  device: [{ devices: [{ mapping: "sriov" }] }, [{ hosts: ["pve2"] }, "manual", "shutdown", "migration", "start"]],
  labels: [{ tags: ["a"] }, [{ tags: [], description: "Notes", autostart: false }, "live"], [{ firewalls: ["ssh"] }, "live"]],
  pool: [{ proxmox: { resource_pool: "shop" } }, [{ proxmox: { resource_pool: "office" } }, "live"], [{ proxmox: null }, "manual"]],
  firmware: [{}, [{ firmware: "uefi", proxmox: { machine: "q35" } }, "restart", ...RESTART], [{ firmware: "bios" }, "manual", ...RESTART]],
  pin: [{}, [{ pin: "0-1" }, "restart", ...RESTART], [{ pin: null }, "restart", ...RESTART]],
  image: [{}, [{ cloud_init: { packages: ["htop"] } }, "new-only"], [{ generation: 1 }, "data-loss", "power cut", "start", "cloud-init"]],
};

// biome-ignore format: a table reads best with one case a line
export const HARDWARE: Cases = {
  tuning: [disks(disk("x")), [disks({ ...disk("x"), cache: "writeback", ssd: true }), "restart", ...RESTART], [disks({ ...disk("x"), cache: "writeback", ssd: true, proxmox: { backup: false } }), "live"]],
  sata: [{}, [disks({ ...disk("x"), bus: "sata" }), "restart", ...RESTART], [disks({ ...disk("x"), bus: "virtio" }), "data-loss", ...RESTART]],
  board: [{}, [{ sockets: 2, min_memory: "1 GiB", video: "qxl" }, "restart", ...RESTART], [{ startup: { order: 3 } }, "live"], [{ sockets: null, min_memory: null, video: null, startup: null }, "restart", ...RESTART]],
  trust: [{ firmware: "uefi" }, [{ tpm: true }, "restart", ...RESTART], [{ secure_boot: true }, "restart", ...RESTART], [{ tpm: null }, "data-loss", ...RESTART]],
  usb: [{}, [{ usb: "046d:c52b", rng: true }, "restart", ...RESTART], [{ usb: null }, "restart", ...RESTART]],
  model: [{}, [{ interfaces: [{ network: "lan", model: "e1000" }] }, "restart", ...RESTART], [{ proxmox: { os_type: "other", scsi_controller: "virtio-scsi-single" } }, "restart", ...RESTART]],
  wait: [{ agent: true, interfaces: [{ network: "lan", ipv4: "dhcp" }] }, [{ interfaces: [{ network: "lan", ipv4: "dhcp", wait_for_address: true }] }, "restart", ...RESTART]],
  ignored: [{}, [{ memory: "3 GiB", proxmox: { ignore_changes: "memory[0].dedicated" } }, "new-only"]],
  "ct-size": [ct(), [{ cpus: 4, tags: ["a"], description: "Notes", startup: { order: 1 } }, "live"], [{ memory: "1 GiB", container: { swap: 0 } }, "restart", ...RESTART]],
  "ct-net": [ct(), [{ interfaces: ["lan", "store"], name: "renamed" }, "restart", ...RESTART], [{ interfaces: ["store"] }, "restart", ...RESTART], [{ firewalls: ["ssh"] }, "restart", ...RESTART]],
  "ct-mounts": [ct(volumes(8, volume("mp0"))), [volumes(8, volume("mp0", 5), volume("mp1")), "manual"], [{ container: { bind_mounts: [{ source: "/tank", mount: "/tank" }] } }, "manual"], [{ hosts: ["pve2"] }, "data-loss", ...RESTART]],
  "ct-features": [ct(), [{ container: { keyctl: true } }, "restart", ...RESTART], [{ container: { keyctl: true, nesting: true, privileged: true } }, "data-loss", ...RESTART]],
  "ct-devices": [ct(), [{ container: { devices: ["/dev/net/tun"] } }, "restart", ...RESTART], [{ container: null }, "manual", ...RESTART]],
  "ct-pool": [ct(), [{ proxmox: { resource_pool: "shop" } }, "manual"], [{ running: false }, "restart", "shutdown"], [{ disks: [{ id: "rootfs", size: "8 GiB", image: "ct", pool: "ceph" }] }, "manual"]],
  "ct-grow": [ct(), [{ generation: 1 }, "data-loss", ...RESTART], [{ autostart: false }, "live"], [volumes(12), "live"]],
};

/** The apply fails on each of these. */
// biome-ignore format: a table reads best with one case a line
export const REFUSED: Cases = {
  shrink: [disks(disk("x")), [disks(disk("x", 5)), "refused"]],
  "ct-shrink": [ct(), [volumes(4), "refused"]],
  "grow-and-move": [disks(disk("x")), [disks(disk("x", 20, "ceph")), "refused"]],
  "move-iso": [{ iso: "cd" }, [{ hosts: ["pve2"] }, "refused"]],
  "move-device": [{ running: false, devices: [{ pci: "3b:00.0" }] }, [{ hosts: ["pve2"] }, "refused"]],
  "no-snippet": [{ agent: true }, [{ agent: false, memory: "3 GiB" }, "refused"]],
};

export function designOf(cases: Cases): string {
  const nodes = Object.fromEntries(Object.entries(cases).map(([node, [first]]) => [node, first]));
  const clusters = { k: { type: "rke2", version: "v1.35.1+rke2r1", network: "lan" } };
  return labDesign(nodes, cases.member ? { clusters } : {});
}

/** Each apply's edits, and what is expected of each node that they touch. */
export function roundsOf(cases: Cases): { edits: Edit[]; steps: [node: string, step: Step][] }[] {
  const rounds = Math.max(...Object.values(cases).map(({ length }) => length - 1));
  return Array.from({ length: rounds }, (_, round) => {
    const steps = Object.entries(cases).flatMap(([node, [, ...all]]): [string, Step][] =>
      all[round] ? [[node, all[round]]] : [],
    );
    const edits = steps.flatMap(([node, [settings]]) =>
      Object.entries(settings).map(([key, value]) =>
        value === null ? remove(`nodes.${node}.${key}`) : set(`nodes.${node}.${key}`, value),
      ),
    );
    return { edits, steps };
  });
}
