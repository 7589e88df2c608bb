import { own } from "../../resolve/maps.ts";
import { isManaged } from "../../resolve/networks.ts";
import { PLATFORM_TITLES } from "../../resolve/platform-defaults.ts";
import { positionOf } from "../../resolve/specs.ts";
import type { Disk, Machine } from "../../resolve/topology.ts";
import { eachKind, eachNetwork } from "./causes.ts";
import { remove, safely, set, suggest } from "./fixes.ts";
import type { Finding } from "./rule.ts";
import type { Scene } from "./scene.ts";
import { listed } from "./words.ts";

function* site(scene: Scene): Generator<Finding> {
  const { design, topology, platform } = scene;
  for (const { key, source } of topology.images) {
    if (source.url || source.existing || source.template) continue;
    const path = ["images", key];
    const template =
      own(design.images, key)?.proxmox?.template !== undefined
        ? `, and ${PLATFORM_TITLES[platform]} cannot clone a Proxmox template`
        : "";
    yield {
      path,
      message: `Image ${key} has neither a url nor existing: true${template}.`,
      unless: [
        [...path, "url"],
        [...path, "existing"],
        [...path, "proxmox"],
      ],
    };
  }
  const vxlan =
    platform === "proxmox" &&
    topology.networks.find((network) => isManaged(network) && network.proxmox.zone === "vxlan");
  const unreachable = topology.hosts.filter((host) => host.address === null);
  if (vxlan && unreachable[0]) {
    yield {
      path: ["hosts", unreachable[0].key, "address"],
      message: `Network ${vxlan.key} uses VXLAN, which needs an address on every host; ${listed(unreachable.map(({ key }) => key))} ${unreachable.length === 1 ? "has" : "have"} none.`,
      unless: unreachable.map(({ key }) => ["hosts", key, "address"]),
    };
  }
}

function bridges(scene: Scene): Finding[] {
  return eachNetwork(scene, (network, flag) => {
    if (network.mode !== "bridge" || network.bridge !== null || scene.platform === "openstack") return;
    const path = ["networks", network.key, "bridge"];
    const usual = scene.platform === "proxmox" ? "vmbr0" : "br0";
    flag(path, "runs over a bridge of the host, but does not say which.", {
      fixes: [suggest(`Use ${usual}`, set(path, usual))],
      unless: scene.networkPlaces(network, "bridge"),
    });
  });
}

function firstMountedAt({ disks }: Machine, place: string): Disk | undefined {
  return disks.find(({ mount }) => mount === place);
}

function disks(scene: Scene): Finding[] {
  return eachKind(scene, (machine, flag, settings) => {
    for (const disk of machine.disks) {
      const position = positionOf(disk);
      const stated = settings.disks?.[position] ?? {};
      const { path } = disk;
      if (position > 0 && stated.id === undefined) {
        flag(
          [...path, "id"],
          `has no id on disk ${position + 1}. Every disk but the first needs one, so that reordering them erases none.`,
          {
            fixes: [safely(`Give it the id ${disk.id}`, set([...path, "id"], disk.id))],
            unless: [[...path, "id"]],
          },
        );
      }
      if (disk.mount !== null && firstMountedAt(machine, disk.mount) !== disk) {
        flag([...path, "mount"], `mounts two disks at ${disk.mount}.`, {
          fixes: [suggest(`Leave ${disk.id} unmounted`, remove([...path, "mount"]))],
        });
      }
      if (disk.size === null && disk.image === null && stated.image === undefined) {
        flag([...path, "size"], `has a disk, ${disk.id}, with neither a size nor an image.`, {
          fixes: [suggest("Make it 20 GiB", set([...path, "size"], "20 GiB"))],
          unless: [[...path, "size"], [...path, "image"], ...scene.places(machine, "cluster")],
        });
      }
    }
  });
}

/** Settings that have no default, and that reading cannot ask for because only the rest of the design shows the need. */
export function missingSettings(scene: Scene): Finding[] {
  return [...site(scene), ...bridges(scene), ...disks(scene)];
}
