// What the API cannot do, the provider does by SSH: it writes snippets, and imports disks from the ISO folder.
import { text } from "node:stream/consumers";
import ssh2, { type Server, type Session } from "ssh2";
import { call } from "./api.ts";
import type { Cluster } from "./cluster.ts";
import { copyVolume } from "./drives.ts";
import { guestOf } from "./guests.ts";
import { Refusal } from "./request.ts";
import { existingVolume } from "./storage.ts";

/** The id of the volume at a path. */
function volumeAt({ storages }: Cluster, file: string): string {
  const found = Object.entries(storages).find(([, { path }]) => path && file.startsWith(`${path}/`));
  if (!found) throw new Error(`No storage holds ${file}`);
  return `${found[0]}:${file.slice(`${found[1].path}/`.length)}`;
}

/** `qm disk import`, then `qm set`. The script states its arguments as variables. */
function importDisk(cluster: Cluster, node: string, script: string): void {
  const variable = (name: string): string => new RegExp(`; ${name}=([^;]*)`).exec(script)?.[1] ?? "";
  const vmid = variable("vm_id");
  const guest = guestOf({ cluster, params: { node, vmid }, user: "root@pam" });
  const image = existingVolume(cluster, node, variable("file_id"));
  const { id } = copyVolume(cluster, guest, image, variable("datastore_id_target"));
  call(cluster, `PUT /nodes/${node}/qemu/${vmid}/config`, {
    [variable("disk_interface")]: `${id},${variable("disk_options")}`,
  });
}

function execute(cluster: Cluster, host: string, script: string, input: string): void {
  const file = /\/usr\/bin\/tee ([^\s']+)/.exec(script)?.[1];
  if (file) cluster.store(host, volumeAt(cluster, file), { size: Buffer.byteLength(input), text: input });
  else if (script.includes("qm disk import")) importDisk(cluster, host, script);
  else if (!/\bid -u\b|sudo -n/.test(script)) throw new Error(`The simulator has no command for ${script}`);
}

function serve(cluster: Cluster, host: string, session: Session, faults: unknown[]): void {
  session.on("exec", async (accept, _, { command }) => {
    const channel = accept();
    const input = await text(channel.iterator({ destroyOnReturn: false }));
    try {
      execute(cluster, host, command, input);
      channel.exit(0);
    } catch (error) {
      (error instanceof Refusal ? cluster.refusals : faults).push(error as Refusal);
      channel.stderr.write(`${error}`);
      channel.exit(1);
    }
    channel.end();
  });
  // The provider opens what it has written, to check its size.
  session.on("sftp", (accept) => {
    const sftp = accept();
    const stat = (id: number, file: unknown): void => {
      const size = cluster.volume(host, volumeAt(cluster, `${file}`))?.size ?? 0;
      sftp.attrs(id, { size, mode: 0o100644, uid: 0, gid: 0, atime: 0, mtime: 0 });
    };
    sftp.on("OPEN", (id, file) => sftp.handle(id, Buffer.from(file)));
    sftp.on("FSTAT", stat).on("STAT", stat);
    sftp.on("end", () => sftp.end());
  });
}

/** One host's SSH server, which lets anyone in. `faults` collects the simulator's own failures. */
export function sshServer(cluster: Cluster, host: string, faults: unknown[]): Server {
  const hostKeys = [ssh2.utils.generateKeyPairSync("ecdsa", { bits: 256 }).private];
  return new ssh2.Server({ hostKeys }, (client) => {
    client.on("authentication", (attempt) => attempt.accept());
    client.on("session", (accept) => serve(cluster, host, accept(), faults));
    // The provider hangs up without a goodbye.
    client.on("error", () => {});
  });
}
