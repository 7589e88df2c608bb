import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lacks, type RunResult, run, runOk } from "../tofu/index.ts";

/** A network of a test's own, with nothing but loopback, and a folder. */
export interface Namespace {
  folder: string;
  /** The command prefix that runs a program inside. */
  enter: string[];
  run(...command: string[]): Promise<RunResult>;
  runOk(...command: string[]): Promise<string>;
  /** Starts a server inside, which lasts until `close`. */
  start(...command: string[]): ChildProcess;
  close(): Promise<void>;
}

const UNSHARE = ["--user", "--map-root-user", "--net"];

/** For `skipIf`: whether this machine allows no network namespace. Some containers do not, and CI cannot mend that. */
export function lacksNamespace(): boolean {
  let allowed = true;
  try {
    execFileSync("unshare", [...UNSHARE, "ip", "link"], { stdio: "ignore" });
  } catch {
    allowed = false;
  }
  return lacks("a network namespace (unshare and ip)", allowed, "skip");
}

export async function openNamespace(): Promise<Namespace> {
  const folder = await mkdtemp(join(tmpdir(), "topoform-net-"));
  const holder = spawn("unshare", [...UNSHARE, "sh", "-c", "ip link set lo up && echo ready && exec cat"]);
  await once(holder.stdout, "data");
  const enter = ["nsenter", `--target=${holder.pid}`, "--user", "--net", "--preserve-credentials"];
  const children: ChildProcess[] = [holder];
  return {
    folder,
    enter,
    run: (...command) => run([...enter, ...command], { cwd: folder }),
    runOk: (...command) => runOk([...enter, ...command], { cwd: folder }),
    start(...command) {
      const child = spawn("nsenter", [...enter.slice(1), ...command], {
        cwd: folder,
        stdio: ["ignore", "pipe", "ignore"],
      });
      children.push(child);
      return child;
    },
    async close() {
      const running = children.filter((child) => child.exitCode === null && child.signalCode === null);
      await Promise.all(running.map((child) => child.kill("SIGKILL") && once(child, "exit")));
      await rm(folder, { recursive: true, force: true });
    },
  };
}
