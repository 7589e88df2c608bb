import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { lacks, lacksReal, runOk, TOOLS } from "../tofu/index.ts";

const NAMESPACES = ["--net", "--mount", "--pid", "--uts", "--ipc"];
const HOME = join(TOOLS, "openstack");

/** For `skipIf`: whether the real provider, OpenStack or root is missing. */
export function lacksOpenstack(): boolean {
  return (
    lacksReal("openstack") ||
    lacks("root, to run OpenStack in namespaces", process.getuid?.() === 0, "skip") ||
    lacks("OpenStack (testing/openstack-lab/install.sh)", existsSync(join(HOME, "version")))
  );
}

/** Keystone, Glance, Placement, Neutron, Nova, Cinder and if asked Octavia, on the loopback of namespaces of their own. */
export interface Lab {
  /** The command prefix that runs a program inside. */
  enter(cwd: string): string[];
  /** Runs a program inside, and returns what it printed. The services' logs are in /run/lab/log. */
  run(...command: string[]): Promise<string>;
  /** Ends the services, and discards all that they hold. */
  close(): Promise<void>;
}

export async function startLab({ octavia = false } = {}): Promise<Lab> {
  const script = [fileURLToPath(new URL("lab.sh", import.meta.url)), await realpath(HOME), octavia ? "octavia" : ""];
  const unshare = spawn("unshare", [...NAMESPACES, "--fork", "--kill-child", "--mount-proc", "bash", ...script], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ended = once(unshare, "exit");
  await Promise.race([once(unshare.stdout, "data"), ended]);
  if (unshare.exitCode !== null) throw new Error("The lab's OpenStack did not start");

  const first = (await readFile(`/proc/${unshare.pid}/task/${unshare.pid}/children`, "utf8")).trim();
  const enter = (cwd: string): string[] => ["nsenter", `--target=${first}`, ...NAMESPACES, "env", `--chdir=${cwd}`];
  return {
    enter,
    run: (...command) => runOk([...enter("/"), ...command]),
    close: async () => {
      unshare.stdin.end();
      await ended;
    },
  };
}
