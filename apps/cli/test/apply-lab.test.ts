import { spawn } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { analyse } from "@topoform/model";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { writeTinyImages } from "../../../testing/libvirt-lab/images.ts";
import { type Lab, lacksLab, startLab } from "../../../testing/libvirt-lab/lab.ts";
import { survey, untilBooted } from "../../../testing/libvirt-lab/survey.ts";
import { ROOT } from "../../../testing/tofu/index.ts";
import { realSource } from "../../../testing/tofu/providers.ts";
import { cluster, machine, project, set } from "./apply-support.ts";
import { useBundle } from "./support.ts";

const PATIENTLY = { timeout: 600_000, interval: 100 };

describe.skipIf(lacksLab())("apply, on a real libvirtd", { timeout: 1_800_000 }, () => {
  const bundle = useBundle();
  let lab: Lab;
  let images: string;
  beforeEach(async () => {
    [lab, images] = await Promise.all([startLab(), writeTinyImages()]);
  });
  afterEach(async () => {
    await lab.close();
    await rm(images, { recursive: true });
  });
  const open = (design: string) =>
    project(design, { command: bundle.command, mirror: realSource("libvirt")!, enter: lab.enter });
  const disks = async () =>
    Object.entries((await survey(lab)).files).filter(([name]) => /-\d\d-\w+\.qcow2$/.test(name));

  it("goes on after a failure, and keeps the disks through a restart", async () => {
    const { apply, edit } = open(machine(join(images, "late.qcow2")));
    expect(await apply("--yes")).toMatchObject({ code: 1, output: expect.stringContaining("run the same command") });
    copyFileSync(join(images, "a.qcow2"), join(images, "late.qcow2"));
    expect(await apply("--yes")).toMatchObject({ code: 0 });
    await untilBooted(lab, "lab-web-01");
    const before = await disks();
    expect(before).toHaveLength(2);

    edit(set("nodes.web.cpus", 1), set("nodes.web.disks.1.size", "2 GiB"));
    expect(await apply("--yes")).toMatchObject({
      code: 0,
      output: expect.stringMatching(/restart +machine lab-web-01.*virsh blockresize/s),
    });
    expect(await lab.virsh("vcpucount", "--live", "--active", "lab-web-01")).toBe("1");
    expect(await disks()).toEqual(before);
  });

  it("never has two control planes down, even when it is interrupted and run again", async () => {
    const { apply, start, edit, path } = open(cluster(join(images, "a.qcow2")));
    expect(await apply("--yes")).toMatchObject({ code: 0 });
    const { machines } = analyse(readFileSync(path("lab.yaml"), "utf8")).topology;
    for (const { name } of machines) await untilBooted(lab, name);
    const before = await disks();

    // It ends with the lab.
    const pairs = machines.map(({ name, interfaces }) => `${name}=${interfaces[0]!.ipv4.address}`);
    const [program = "", ...args] = [
      ...lab.enter("/"),
      process.execPath,
      join(ROOT, "testing/libvirt-lab/api-ports.mjs"),
      ...pairs,
    ];
    const events: string[] = [];
    spawn(program, args).stdout.on("data", (chunk) => events.push(...String(chunk).trim().split("\n")));
    await vi.waitUntil(() => events.length === 3, PATIENTLY);

    edit(set("nodes.server.cpus", 3));
    const interrupted = start("--yes --pause 0");
    await vi.waitUntil(() => interrupted.output.includes("libvirt_domain.this: Creating"), PATIENTLY);
    // As a terminal does, to the whole process group.
    process.kill(-interrupted.child.pid!, "SIGINT");
    await vi.waitUntil(() => interrupted.output.includes("Interrupted. Nothing is lost"), PATIENTLY);
    expect(interrupted.output).not.toContain("Two interrupts");

    const { code, output } = await apply("--yes --pause 0");
    expect(code, output).toBe(0);
    expect(events.slice(3)).toEqual(machines.flatMap(({ name }) => [`down ${name}`, `up ${name}`]));
    for (const { name } of machines) expect(await lab.virsh("vcpucount", "--live", "--active", name)).toBe("3");
    expect(await disks()).toEqual(before);
    expect(await apply("--yes")).toMatchObject({ code: 0, output: expect.stringContaining("No changes.") });
  });
});
