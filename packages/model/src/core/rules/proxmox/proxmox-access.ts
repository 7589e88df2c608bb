import { needsOwnAccount } from "../../resolve/accounts.ts";
import { hasOwnRoutes, isInIsoFolder } from "../../resolve/proxmox.ts";
import type { Machine } from "../../resolve/topology.ts";
import { configuresItself } from "../support/guests.ts";
import type { Rule } from "../support/rule.ts";
import type { Scene } from "../support/scene.ts";
import { listed } from "../support/words.ts";

type Need = [setting: string, applies: (machine: Machine, scene: Scene) => unknown];

function hasOwnCloudInit({ cloudInit: init }: Machine): boolean {
  return (
    init !== null && (init.userData !== null || init.packages.length + init.commands.length + init.files.length > 0)
  );
}

/** These reach the guest as snippets, which the API cannot upload. */
const SSH: Need[] = [
  ["cloud_init", hasOwnCloudInit],
  ["disks", ({ cloudInit, disks }) => cloudInit && disks.some((disk) => disk.mount)],
  ["cluster", ({ cloudInit, cluster }) => cloudInit && cluster],
  ["forwarding", ({ cloudInit, forwarding }) => cloudInit && forwarding],
  ["agent", ({ cloudInit, agent }) => cloudInit && agent],
  ["user", (machine, { topology }) => machine.cloudInit && needsOwnAccount(machine, topology.access.user)],
  ["interfaces", (machine, { networks }) => configuresItself(machine) && hasOwnRoutes(machine, networks)],
  ["image", ({ disks: [boot] }) => boot?.image && isInIsoFolder(boot.image)],
];

const ROOT: Need[] = [
  ["pin", ({ pin }) => pin],
  ["hugepages", ({ hugepages }) => hugepages],
  ["devices", ({ devices }) => devices.some((device) => device.pci)],
];

const WORDING = new Map([
  ["disks", "mount"],
  ["user", "a user named like a group"],
  ["cluster", "RKE2"],
  ["interfaces", "routes"],
  ["image", "an image in the ISO folder"],
  ["devices", "devices by pci address"],
]);

export const proxmoxAccess: Rule = {
  id: "proxmox-access",
  severity: "note",
  platforms: ["proxmox"],
  explanation:
    "An API token is not enough for this design. Cloud-init beyond a user, keys and addresses travels as a snippet, which needs SSH to the hosts and the `snippets` content type on the datastore. A disk from the ISO folder, where compressed images are unpacked, needs SSH too. Pinning, huge pages and devices by PCI address need the password of `root@pam`; even its token is refused.",
  *check(scene) {
    const groups = [
      [SSH, "SSH to the Proxmox hosts, as well as an API token,"],
      [ROOT, "the password of root@pam, not an API token,"],
    ] as const;
    for (const [needs, what] of groups) {
      const found = needs.map(([setting, applies]) => ({ setting, applies, machines: [] as Machine[] }));
      for (const { machine, machines } of scene.kinds) {
        for (const need of found) if (need.applies(machine, scene)) need.machines.push(...machines);
      }
      const causes = found.flatMap(({ setting, machines }) =>
        machines[0] ? { setting, first: machines[0], machines } : [],
      );
      const [cause] = causes;
      if (!cause) continue;
      const reasons = causes.map(
        ({ setting, machines }) => `${WORDING.get(setting) ?? setting} (${listed(machines.map(({ node }) => node))})`,
      );
      yield {
        path: scene.pathOf(cause.first, cause.setting === "image" ? "disks" : cause.setting),
        message: `The apply needs ${what} for ${reasons.join(", ")}.`,
        machines: causes.flatMap(({ machines }) => machines),
      };
    }
  },
};
