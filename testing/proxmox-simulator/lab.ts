import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { fileURLToPath } from "node:url";
import { lacks, lacksReal, onPath } from "../tofu/index.ts";
import type { WorkspaceOptions } from "../tofu/workspace.ts";
import type { Cluster } from "./cluster.ts";
import { apiServer } from "./https.ts";
import { API_SCHEMA } from "./schema.ts";
import { sshServer } from "./ssh.ts";

const PROGRAMS = ["unshare", "nsenter", "ip", "openssl"];
const [API_PORT, SSH_PORT] = [8006, 22];

/** For `skipIf`: whether the API schema is missing. No registry has Proxmox's own copy, so CI has none. */
export function lacksApiSchema(): boolean {
  return lacks("Proxmox's API schema (TOPOFORM_PROXMOX_API, the path of apidata.js)", Boolean(API_SCHEMA), "skip");
}

/** For `skipIf`: whether the real provider cannot meet the simulator. */
export function lacksProxmoxLab(): boolean {
  const present = process.getuid?.() === 0 && PROGRAMS.every(onPath);
  return lacksReal("proxmox") || lacksApiSchema() || lacks(`root, and ${PROGRAMS.join(", ")}`, present, "skip");
}

/** A simulated cluster, behind a network namespace in which nothing else can be reached. */
export interface ProxmoxLab {
  /** Makes a workspace apply to it, with an API token or with the password of `root@pam`. */
  options(as: "token" | "root"): WorkspaceOptions;
  /** Throws if the simulator itself has failed, so that its own gap never passes for a refusal. */
  close(): Promise<void>;
}

export async function startProxmoxLab(cluster: Cluster): Promise<ProxmoxLab> {
  const faults: unknown[] = [];
  const api = await apiServer(cluster, faults);
  const shells = new Map(cluster.hosts.map((host) => [cluster.addressOf(host), sshServer(cluster, host, faults)]));

  const script = fileURLToPath(new URL("listen.mjs", import.meta.url));
  const listener = spawn("unshare", ["--net", process.execPath, script, `${API_PORT}`, `${SSH_PORT}`], {
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  const ended = once(listener, "exit");
  await Promise.race([once(listener, "message"), ended]);
  if (listener.exitCode !== null) throw new Error("The lab's network namespace could not be made");
  listener.on("message", (_, socket: Socket) => {
    if (socket.localPort === API_PORT) api.emit("connection", socket);
    else shells.get(`${socket.localAddress}`)?.injectSocket(socket);
  });

  const endpoint = `https://127.0.0.1:${API_PORT}/`;
  const root = { PROXMOX_VE_API_TOKEN: "", PROXMOX_VE_USERNAME: "root@pam", PROXMOX_VE_PASSWORD: "any" };
  return {
    options: (as) => ({
      providers: "real",
      enter: () => ["nsenter", `--target=${listener.pid}`, "--net"],
      vars: { endpoint, insecure: true },
      env: { PROXMOX_VE_ENDPOINT: endpoint, PROXMOX_VE_SSH_PASSWORD: "any", ...(as === "root" && root) },
    }),
    async close() {
      listener.disconnect();
      await ended;
      if (faults.length > 0) throw new Error(`The simulator failed:\n${[...new Set(faults.map(String))].join("\n")}`);
    },
  };
}
