import { vi } from "vitest";
import { POWER_BUTTON } from "./images.ts";
import type { Lab } from "./lab.ts";

/** What libvirt really holds: each thing by name, with an identity that changes when it is made anew. */
export type Survey = Record<"domains" | "networks" | "pools" | "files", Record<string, string>>;

const lines = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** Asks libvirt and the file system, never OpenTofu. Files are those under /var/lib/libvirt that are disks or ISOs. */
export async function survey(lab: Lab): Promise<Survey> {
  const identities = async (list: string, ...questions: string[]): Promise<Record<string, string>> => {
    const found: Record<string, string> = {};
    for (const name of lines(await lab.virsh(list, "--all", "--name"))) {
      found[name] = (await Promise.all(questions.map((question) => lab.virsh(question, name)))).join();
    }
    return found;
  };
  // tmpfs never gives an inode number twice.
  const files = await lab.run(
    "find",
    "/var/lib/libvirt",
    "-regex",
    String.raw`.*\.\(qcow2\|img\|iso\)`,
    "-printf",
    "%f %i\n",
  );
  return {
    domains: await identities("list", "domuuid", "domid"),
    networks: await identities("net-list", "net-uuid"),
    pools: await identities("pool-list", "pool-uuid"),
    files: Object.fromEntries(lines(files).map((line) => line.split(" "))),
  };
}

/** Waits until a guest listens for the power button: a shutdown asked for any earlier is lost. */
export async function untilBooted(lab: Lab, domain: string): Promise<void> {
  const listens = async (): Promise<boolean> => {
    const answer = await lab.virsh("qemu-monitor-command", "--hmp", domain, `i /h ${POWER_BUTTON.port}`);
    return (Number(answer.split("= ")[1]) & POWER_BUTTON.bit) !== 0;
  };
  await vi.waitUntil(listens, { timeout: 240_000, interval: 500 });
}
