import { readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { type Cluster, call, lacksProxmoxLab, startProxmoxLab } from "../../../../testing/proxmox-simulator/index.ts";
import type { ProxmoxLab } from "../../../../testing/proxmox-simulator/lab.ts";
import { Adoption, lacksRelease, stateOf } from "../../../../testing/tofu/adopt.ts";
import { Workspace } from "../../../../testing/tofu/index.ts";
import { guestNamed, site, takeEvents } from "./lab-support.ts";

const TELMATE = {
  PM_API_URL: "https://127.0.0.1:8006/api2/json",
  PM_API_TOKEN_ID: "test@pve!test",
  PM_API_TOKEN_SECRET: "00000000-0000-0000-0000-000000000000",
  PM_TLS_INSECURE: "true",
};

describe.skipIf(lacksProxmoxLab())("adoption with the real provider", { timeout: 900_000 }, () => {
  let cluster: Cluster;
  let lab: ProxmoxLab;
  const open: Workspace[] = [];
  const options = () => {
    const own = lab.options("root");
    return { ...own, env: { ...own.env, ...TELMATE } };
  };
  /** All that the hosts hold: settings, pending changes, power, and the identity of each volume's data. */
  const estate = () => structuredClone([cluster.guests, cluster.volumes, cluster.groups]);

  beforeEach(async () => {
    cluster = site("pve1", "pve2");
    cluster.storages.local!.content.push("images");
    call(cluster, "POST /nodes/pve1/qemu", {
      ...{
        vmid: 9000,
        name: "golden",
        template: 1,
        ostype: "l26",
        cores: 2,
        memory: 1024,
        scsihw: "virtio-scsi-single",
      },
      ...{ scsi0: "ceph:3", ide2: "ceph:cloudinit", net0: "virtio,bridge=vmbr0", serial0: "socket", vga: "serial0" },
    });
    cluster.store("pve1", "local:vztmpl/debian-13.tar.zst", { size: 1 });
    lab = await startProxmoxLab(cluster);
  });
  afterEach(async () => {
    for (const workspace of open.splice(0)) await workspace.close();
    await lab.close();
  });

  async function applied(name: string): Promise<Workspace> {
    const content = readFileSync(new URL(`estates/${name}.tf`, import.meta.url), "utf8");
    const workspace = await Workspace.open([{ path: "main.tf", content }], { ...options(), vars: {} });
    open.push(workspace);
    await workspace.apply();
    return workspace;
  }

  /** What the line that the designer gives prints, from the same API. */
  function listing(): string {
    const guests = call(cluster, "GET /cluster/resources", { type: "vm" }) as Record<string, string>[];
    const paths = guests.map(({ node, type, vmid }) => `/nodes/${node}/${type}/${vmid}/config`);
    return [
      JSON.stringify(guests),
      ...paths.flatMap((path) => [path, JSON.stringify(call(cluster, `GET ${path}`))]),
    ].join("\n");
  }

  async function adoptUntouched(source: string, old?: Workspace): Promise<Adoption> {
    takeEvents(cluster);
    const before = estate();
    const adoption = await Adoption.open(source, options(), old);
    open.push(adoption.workspace);
    expect(adoption.text).not.toContain("hunter2");
    await adoption.takeOver(/^(timeout_\w+|vm_id|stop_on_destroy)$/);
    expect(takeEvents(cluster)).toEqual({});
    expect(estate()).toEqual(before);
    return adoption;
  }

  /** The apply changes the memory and nothing else, with the restart that the preview told of. */
  async function editMemory(adoption: Adoption, node: string, names: string[]): Promise<void> {
    const before = names.map((name) => structuredClone(guestNamed(cluster, name).config));
    const volumes = structuredClone(cluster.volumes);
    const changes = await adoption.edit({ op: "set", path: ["nodes", node, "memory"], value: "6 GiB" });
    expect(changes.map(({ name, effect }) => [name, effect])).toEqual(names.map((name) => [name, "restart"]));
    expect(takeEvents(cluster)).toEqual(Object.fromEntries(names.map((name) => [name, ["shutdown", "start"]])));
    expect(cluster.volumes).toEqual(volumes);
    for (const [at, name] of names.entries()) {
      const { memory, ...others } = guestNamed(cluster, name).config;
      expect(`${memory}`).toBe("6144");
      expect({ ...before[at], memory }).toEqual({ ...others, memory });
    }
  }

  test("a bpg configuration: on an empty state, from the host's listing, and on its own state", async () => {
    const old = await applied("bpg");
    await adoptUntouched(await stateOf(old));
    await adoptUntouched(listing());
    const adoption = await adoptUntouched(await stateOf(old), old);
    await editMemory(adoption, "web", ["shop-web-1", "shop-web-2"]);

    await editMemory(adoption, "dns", ["shop-dns-1", "shop-dns-2"]);

    // A disk that grows keeps its data, and so does the one beside it.
    const volumes = structuredClone(cluster.volumes);
    const changes = await adoption.edit({ op: "set", path: ["nodes", "desk", "disks", 0, "size"], value: "80 GiB" });
    expect(changes.map(({ effect }) => effect)).toEqual(["live"]);
    expect(takeEvents(cluster)).toEqual({});
    expect(cluster.volumes.map(({ identity }) => identity)).toEqual(volumes.map(({ identity }) => identity));
    expect(guestNamed(cluster, "shop-desk").config).toMatchObject({
      sata0: expect.stringMatching(/size=80G/),
      ide1: expect.stringMatching(/size=5G/),
    });

    // Without an agent, the preview asks for a shutdown first, and the apply would indeed cut the power.
    const [change] = await adoption.edit({ op: "set", path: ["nodes", "db", "memory"], value: "3 GiB" });
    expect(change).toMatchObject({
      effect: "manual",
      reasons: expect.arrayContaining([expect.stringMatching(/cut its power: first run qm shutdown 210/)]),
    });
    expect(takeEvents(cluster)).toEqual({ "shop-db": ["power cut", "start"] });

    await adoption.edit(
      { op: "set", path: ["nodes", "web", "count"], value: 3 },
      {
        op: "set",
        path: ["nodes", "web", "machines", "3"],
        value: { interface: { vmbr0: { mac: "02:00:00:00:00:03" } } },
      },
    );
    expect(Object.keys(takeEvents(cluster))).toEqual(["shop-web-3"]);
  });

  test.skipIf(lacksRelease("telmate/proxmox/3.0.2-rc07"))(
    "a Telmate configuration: on its own state, and on an empty one",
    async () => {
      const old = await applied("telmate");
      const adoption = await adoptUntouched(await stateOf(old));
      expect(adoption.text).toContain("size: 32972 MiB");
      await editMemory(adoption, "web", ["shop-web-1", "shop-web-2"]);
    },
  );
});
