import { analyse, type Machine, PLATFORMS, type Platform, type Topology } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { AWKWARD_TEXTS, sampleDesigns } from "../../../testing/random-design.ts";
import { lacksStandIn, lacksTofu, type Values, withWorkspace } from "../../../testing/tofu/index.ts";
import { planDesign } from "../src/internal.ts";
import { exported } from "./libvirt/support.ts";

type Resources = { address: string; type: string; values: Values }[];

/** Where each platform's plan holds a machine's user data. */
const USER_DATA: Record<Platform, (values: Values) => unknown> = {
  libvirt: (values) => values.user_data,
  proxmox: (values) => values.source_raw?.[0].data,
  openstack: (values) => values.user_data,
};

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

function userDataOf(platform: Platform, resources: Resources, { node, index }: Machine): string | undefined {
  const own = resources.filter(({ address }) =>
    new RegExp(`^module\\.node_${node}(__[^[]+)?\\["${index}"\\]`).test(address),
  );
  return own
    .flatMap(({ values }) => stringsIn(USER_DATA[platform](values)))
    .find((text) => text.startsWith("#cloud-config"));
}

/** The descriptions that become attributes. Proxmox trims a machine's notes, and keeps a rule's comment on one line. */
function descriptions({ platform, machines, networks, firewalls }: Topology): (string | null | undefined)[] {
  const rules = firewalls
    .filter(({ existing }) => !existing)
    .flatMap((firewall) => [firewall, ...firewall.rules.slice(0, 1)]);
  if (platform === "libvirt") return [];
  if (platform === "proxmox") {
    const oneLine = rules.map(({ description }) => description?.replace(/\s*\n\s*/g, " ").trim());
    return [...machines.map(({ description }) => description?.trim()), ...oneLine];
  }
  const described = [
    ...networks.filter(({ mode }) => mode !== "existing"),
    ...rules,
    ...machines.flatMap(({ disks }) => disks),
  ];
  return described.map(({ description }) => description);
}

/** Holds a plan to every text of the design, and gives the texts that it found in user data. */
function expectUnchanged(topology: Topology, resources: Resources, mayBeUnknown: boolean): Set<string> {
  const found = new Set<string>();
  for (const machine of topology.machines) {
    const text = userDataOf(topology.platform, resources, machine);
    if (!machine.cloudInit || (text === undefined && mayBeUnknown)) continue;
    const { commands, files, userData } = machine.cloudInit;
    const document = parse(text ?? "", { version: "1.1" });
    const literal = commands.filter((command) => !command.includes("<<secret:"));
    expect(document.runcmd, machine.name).toEqual(expect.arrayContaining(literal));
    for (const { path, content } of files)
      expect(document.write_files).toContainEqual(expect.objectContaining({ path, content }));
    expect(document.final_message).toBe(userData?.final_message);
    expect(stringsIn(document)).toEqual(expect.arrayContaining(topology.access.sshKeys));
    for (const each of stringsIn(document)) found.add(each);
  }
  const planned = resources.flatMap(({ values }) => stringsIn(values));
  expect(planned).toEqual(expect.arrayContaining(descriptions(topology).filter(Boolean)));
  return found;
}

/** Puts every awkward text into each node that runs cloud-init, so that few runs of OpenTofu try them all. */
function saturated(design: Values): string {
  for (const node of Object.values<Values>(design.nodes).filter((each) => each.cloud_init)) {
    node.count ||= 1;
    node.cloud_init.commands.push(...AWKWARD_TEXTS);
    node.cloud_init.files = AWKWARD_TEXTS.map((content, at) => ({ path: `/etc/awkward/${at}`, content }));
  }
  return JSON.stringify(design);
}

describe.each(PLATFORMS)("awkward text on %s", (platform) => {
  test("comes unchanged out of the preview of random designs", async () => {
    const found = new Set<string>();
    for (const design of sampleDesigns(12, { platform, awkward: true, clusters: true }, 6)) {
      const analysis = analyse(saturated(design));
      const { resources } = await planDesign(analysis);
      // User data with a secret or a volume's id in it is known only at apply.
      for (const text of expectUnchanged(analysis.topology, resources, true)) found.add(text);
    }
    expect([...found]).toEqual(expect.arrayContaining(AWKWARD_TEXTS));
  });

  test.skipIf(lacksTofu() || lacksStandIn()).each([false, "rke2"] as const)(
    "comes unchanged out of OpenTofu's plan (cluster: %s)",
    async (clusters) => {
      const candidates = sampleDesigns(8, { platform, awkward: true, clusters }, 7);
      const largest = candidates.toSorted((a, b) => JSON.stringify(b).length - JSON.stringify(a).length)[0]!;
      const { analysis, files } = await exported(saturated(largest));
      // The stand-in, since the real OpenStack provider plans only a hash of the user data.
      await withWorkspace(files, { providers: "stand-in" }, async (workspace) => {
        expect((await workspace.run("fmt", "-check", "-diff", "-recursive")).stdout).toBe("");
        if (platform === "openstack") await workspace.apply();
        const found = expectUnchanged(analysis.topology, (await workspace.plan()).resources, false);
        expect([...found]).toEqual(expect.arrayContaining(AWKWARD_TEXTS));
      });
    },
  );
});
