import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import type { Account } from "../../../testing/openstack-lab/account.ts";
import type { Project } from "../../../testing/openstack-lab/cloud.ts";
import { lacksOpenstack } from "../../../testing/openstack-lab/lab.ts";
import { type SourceFile, TOOLS, type TofuPlan, Workspace } from "../../../testing/tofu/index.ts";
import { compareDesigns } from "../../exporters/src/internal.ts";
import { edited, exported, remove, set } from "../../exporters/test/libvirt/support.ts";
import { lacksTime, useCloud } from "../../exporters/test/openstack/support.ts";
import { expectApplied } from "../../exporters/test/state-support.ts";
import { listing } from "../src/providers/openstack/listing.ts";
import { imported, SECRET } from "./samples.ts";

const HAND_WRITTEN = readFileSync(new URL("fixtures/openstack/main.tf", import.meta.url), "utf8");

async function open(files: SourceFile[], { env, enter }: Project): Promise<Workspace> {
  const workspace = await Workspace.open(files, { providers: "real", env, enter });
  onTestFinished(() => workspace.close());
  return workspace;
}

/** What a plan does to real things: moving, importing and forgetting do nothing to them. */
function touched({ json }: TofuPlan): string[] {
  return json.resource_changes.flatMap(({ address, change: { actions } }) =>
    ["no-op", "forget", "read"].includes(actions[0]) ? [] : `${actions.join()} ${address}`,
  );
}

/** Each server's id, and all that Nova has done to it. */
async function history(member: Account) {
  const servers = (await member.list("servers")).map(async ({ id, name, status }) => {
    const { instanceActions } = await member.request("GET", "servers", `/${id}/os-instance-actions`);
    return [name, { id, status, actions: instanceActions.map(({ action }) => action) }];
  });
  return Object.fromEntries(await Promise.all(servers));
}

describe.skipIf(lacksOpenstack() || lacksTime())("adoption on OpenStack", { timeout: 1_200_000 }, () => {
  const { cloud } = useCloud({ octavia: true });

  async function newProject(): Promise<Project> {
    const { admin } = cloud();
    for (const [name, ram] of Object.entries({ "m1.small": 2048, "m1.medium": 4096 }))
      if (!(await admin.list("flavors")).some((each) => each.name === name))
        await admin.create("flavors", { name, ram, vcpus: 1, disk: 10 });
    const project = await cloud().project();
    await project.member.addImage({ name: "debian" });
    return project;
  }

  test("a hand-written configuration is taken over untouched, and edits do what their preview says", async () => {
    const project = await newProject();
    const { member, census } = project;
    const workspace = await open([{ path: "main.tf", content: HAND_WRITTEN }], project);
    await workspace.apply();
    const [built, before] = [await census(), await history(member)];

    const state = readFileSync(join(workspace.dir, "terraform.tfstate"), "utf8");
    const { text, errors, refused } = imported(state);
    expect([errors, refused]).toEqual([[], []]);
    expect(text).not.toContain(SECRET);
    const first = await exported(text);
    expect(touched(await (await open(first.files, project)).plan())).toEqual([]);
    await workspace.write(first.files);
    await workspace.lint();
    expect(touched(await workspace.apply())).toEqual([]);
    expect((await workspace.plan()).changes).toEqual([]);
    await expectApplied(workspace);
    expect([await census(), await history(member)]).toEqual([built, before]);

    const second = await edited(
      first,
      set("nodes.web.machines.1.openstack.flavor", "m1.medium"),
      set("firewalls.ssh", { rules: [{ protocol: "tcp", ports: 22 }] }),
      set("nodes.db.firewalls", ["ssh"]),
      set("nodes.db.disks.1.size", "6 GiB"),
      set("nodes.db.disks.2", { id: "logs", size: "2 GiB" }),
      set("balancers.front.listeners.0.check.interval", 7),
      set("balancers.front.listeners.0.nodes", ["web", "db"]),
      remove("nodes.spare"),
    );
    const preview = await compareDesigns(first.analysis, second.analysis);
    expect(Object.fromEntries(preview.map(({ key, effect }) => [key, effect]))).toEqual({
      ...{ "web.1": "restart", "db.1": "live", "spare.1": "data-loss", front: "live", ssh: "create" },
    });
    await workspace.write(second.files);
    await workspace.apply();
    expect((await workspace.plan()).changes).toEqual([]);
    const { "shop-web-1": web, "shop-db": db } = before;
    expect(await history(member)).toEqual({
      "shop-web-1": { ...web, actions: ["confirmResize", "resize", ...web.actions] },
      "shop-web-2": before["shop-web-2"],
      "shop-db": { ...db, actions: expect.not.arrayContaining(["stop", "reboot", "rebuild", "resize"]) },
    });
    const server = await member.named("servers", "shop-db");
    expect(server.security_groups.map(({ name }) => name).sort()).toEqual(["default", "shop-ssh"]);
    expect((await member.list("volumes")).map(({ size, status }) => `${size} ${status}`).sort()).toEqual([
      "2 in-use",
      "5 in-use",
      "6 in-use",
    ]);
    const [pool] = await member.list("pools");
    const { members } = await member.request("GET", "pools", `/${pool!.id}/members`);
    expect(members.map(({ weight }) => weight).sort()).toEqual([1, 5, 5]);
  });

  test("machines made by hand are taken over from the command's output, but not one whose flavor is retired", async () => {
    const project = await newProject();
    const { member, census, env } = project;
    const retired = await cloud().admin.create("flavors", { name: "m1.old", ram: 512, vcpus: 1, disk: 10 });
    const shell = (script: string) =>
      cloud().lab.run(
        ...["env", "--chdir=/run/lab", `PATH=${join(TOOLS, "openstack/bin")}:/usr/bin:/bin`],
        ...[...Object.entries(env).map((entry) => entry.join("=")), "sh", "-ec", script],
      );
    await shell(`openstack network create lan
      openstack subnet create --network lan --subnet-range 10.0.0.0/24 lan4
      openstack volume create --size 5 --image debian root
      openstack volume create --size 3 data
      openstack server create --wait --flavor m1.small --image debian --network lan --property a=b mail
      openstack server create --wait --flavor m1.old --image debian --network lan relic
      openstack server create --wait --flavor m1.small --volume root --network lan files
      openstack server add volume files data`);
    await cloud().admin.request("DELETE", "flavors", `/${retired.id}`);
    const [built, before] = [await census(), await history(member)];

    const output = await shell(`${listing.command}; cat servers.json`);
    const { text, errors, refused } = imported(output);
    expect([errors, refused]).toEqual([[], [{ where: "relic", what: expect.stringContaining("retired its flavor") }]]);
    const first = await exported(text);
    const workspace = await open(first.files, project);
    expect(touched(await workspace.apply())).toEqual([]);
    expect((await workspace.plan()).changes).toEqual([]);
    expect([await census(), await history(member)]).toEqual([built, before]);

    const second = await edited(
      first,
      set("nodes.mail.openstack.flavor", "m1.medium"),
      set("nodes.files.disks.1.size", "4 GiB"),
    );
    const preview = await compareDesigns(first.analysis, second.analysis);
    expect(Object.fromEntries(preview.map(({ name, effect }) => [name, effect]))).toEqual({
      mail: "restart",
      files: "live",
    });
    await workspace.write(second.files);
    await workspace.apply();
    expect(await census()).toEqual(built);
    expect((await member.named("servers", "mail")).flavor.ram).toBe(4096);
    expect((await member.named("volumes", "data")).size).toBe(4);

    // The provider would now replace it, and so lose its disk.
    await cloud().admin.request("DELETE", "flavors", `/${(await member.named("flavors", "m1.medium")).id}`);
    await workspace.write((await edited(second, set("nodes.mail.openstack.flavor", "m1.small"))).files);
    await expect(workspace.apply()).rejects.toThrow("prevent_destroy");
    expect(await census()).toEqual(built);
  });
});
