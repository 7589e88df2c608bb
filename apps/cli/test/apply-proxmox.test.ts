import { expect, it, onTestFinished } from "vitest";
import { labDesign, site, takeEvents } from "../../../packages/exporters/test/proxmox/lab-support.ts";
import { lacksProxmoxLab, startProxmoxLab } from "../../../testing/proxmox-simulator/index.ts";
import { TEST_SSH_KEY } from "../../../testing/tofu/index.ts";
import { realSource } from "../../../testing/tofu/providers.ts";
import { project, set } from "./apply-support.ts";
import { useBundle } from "./support.ts";

const bundle = useBundle();

it.skipIf(lacksProxmoxLab())("restarts a cluster's members in turn, with the real Proxmox provider", async () => {
  const cluster = site("pve1", "pve2");
  cluster.storages.local!.content.push("snippets", "import");
  const lab = await startProxmoxLab(cluster);
  onTestFinished(() => lab.close());
  const { enter, env } = lab.options("root");
  const design = labDesign(
    { server: { count: 3, cluster: "main", role: "control-plane", memory: "2 GiB" } },
    {
      access: { ssh_keys: [TEST_SSH_KEY] },
      proxmox: { insecure: true },
      firewalls: {},
      clusters: { main: { type: "k3s", version: "v1.35.7+k3s1", network: "lan" } },
    },
  );
  const { apply, edit } = project(design, {
    command: bundle.command,
    mirror: realSource("proxmox")!,
    enter: enter!,
    env,
  });
  const first = await apply("--yes");
  expect(first.code, first.output).toBe(0);
  takeEvents(cluster);

  edit(set("nodes.server.cpus", 3));
  const { code, output } = await apply("--yes --pause 0");
  expect(code, output).toBe(0);
  expect(output).not.toContain("qm reboot");
  const guests = cluster.events.map(({ guest }) => guest);
  expect(guests).toEqual(guests.toSorted());
  expect(Object.keys(takeEvents(cluster))).toEqual(["lab-server-01", "lab-server-02", "lab-server-03"]);
  const again = await apply("--yes");
  expect(again.output).toContain("No changes.");
  expect(again.output).not.toContain("Apply complete");
});
