import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { lacks, lacksReal, onPath, runOk } from "../tofu/index.ts";

const NAMESPACES = ["--net", "--mount", "--pid", "--uts", "--ipc"];
const PROGRAMS = ["libvirtd", "virtlogd", "virsh", "qemu-system-x86_64", "qemu-img", "dnsmasq", "unshare", "nsenter"];

/** For `skipIf`: whether the real provider, libvirt or root is missing. CI never has the provider. */
export function lacksLab(): boolean {
  const present = process.getuid?.() === 0 && PROGRAMS.every(onPath);
  return lacksReal("libvirt") || lacks(`root, and ${PROGRAMS.join(", ")}`, present, "skip");
}

/** A real libvirtd in namespaces of its own. */
export interface Lab {
  /** Meaningful only inside, where /run is the lab's own. */
  uri: string;
  /** The command prefix that runs a program inside. */
  enter(cwd: string): string[];
  /** Runs a program inside, and returns what it printed. */
  run(...command: string[]): Promise<string>;
  virsh(...args: string[]): Promise<string>;
  /** Ends the daemon and its guests, and discards their disks. */
  close(): Promise<void>;
}

export async function startLab(): Promise<Lab> {
  const script = fileURLToPath(new URL("lab.sh", import.meta.url));
  const unshare = spawn("unshare", [...NAMESPACES, "--fork", "--kill-child", "--mount-proc", "bash", script], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ended = once(unshare, "exit");
  await Promise.race([once(unshare.stdout, "data"), ended]);
  if (unshare.exitCode !== null) throw new Error("The lab's libvirtd did not start");

  const first = (await readFile(`/proc/${unshare.pid}/task/${unshare.pid}/children`, "utf8")).trim();
  const uri = "qemu:///system";
  const enter = (cwd: string): string[] => ["nsenter", `--target=${first}`, ...NAMESPACES, "env", `--chdir=${cwd}`];
  const run = async (...command: string[]): Promise<string> => (await runOk([...enter("/"), ...command])).trim();
  return {
    uri,
    enter,
    run,
    virsh: (...args) => run("virsh", "--quiet", `--connect=${uri}`, ...args),
    close: async () => {
      unshare.stdin.end();
      await ended;
    },
  };
}
