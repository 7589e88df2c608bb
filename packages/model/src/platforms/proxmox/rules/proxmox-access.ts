import { needsOwnAccount } from "../../../core/resolve/accounts.ts";
import type { Machine } from "../../../core/resolve/topology.ts";
import { configuresItself } from "../../../core/rules/support/guests.ts";
import { listed, type Rule, type RuleContext } from "../../../core/rules/support/index.ts";
import { hasOwnRoutes, isInIsoFolder, ROOT_ONLY } from "../machines.ts";

type Need = [setting: string, applies: (machine: Machine, context: RuleContext) => unknown, words?: string];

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
  ...ROOT_ONLY.map(([key, words, applies]): Need => [key, applies, words]),
];

const WORDING = new Map([
  ["disks", "mount"],
  ["user", "a user named like a group"],
  ["interfaces", "routes"],
  ["image", "an image in the ISO folder"],
  ["devices", "devices by pci address"],
]);

export const proxmoxAccess: Rule = {
  id: "proxmox-access",
  severity: "note",
  whenBuilding: true,
  explanation:
    "An API token is not enough for this design. Cloud-init beyond a user, keys and addresses travels as a snippet, which needs SSH to the hosts and the `snippets` content type on the datastore. A disk from the ISO folder, where compressed images are unpacked, needs SSH too. Pinning, huge pages, devices without a mapping, and a container's bind mounts, device files and features but `nesting` need the password of `root@pam`; even its token is refused.",
  *check(context) {
    const groups = [
      [SSH, "SSH to the Proxmox hosts, as well as an API token,"],
      [ROOT, "the password of root@pam, not an API token,"],
    ] as const;
    for (const [needs, what] of groups) {
      const causes = needs.flatMap(([setting, applies, words]) => {
        const machines = context.topology.machines.filter((machine) => applies(machine, context));
        return machines[0] ? { setting, words, first: machines[0], machines } : [];
      });
      const [cause] = causes;
      if (!cause) continue;
      const reasons = causes.map(({ setting, words, machines }) => {
        const distributions = machines.flatMap(
          ({ cluster }) => context.clusters.get(cluster?.key ?? "")?.distribution ?? [],
        );
        const reason = setting === "cluster" ? listed(distributions) : (words ?? WORDING.get(setting) ?? setting);
        return `${reason} (${listed(machines.map(({ node }) => node))})`;
      });
      yield {
        path: context.pathOf(cause.first, cause.setting === "image" ? "disks" : cause.setting),
        message: `The apply needs ${what} for ${reasons.join(", ")}.`,
        machines: causes.flatMap(({ machines }) => machines),
      };
    }
  },
};
