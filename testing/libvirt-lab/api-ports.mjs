// Run inside a lab: stands in for the API port of each NAME=ADDRESS, since the lab's guests serve nothing. A port closes
// when its domain stops, and opens some seconds after it has started again. Prints each opening and closing.
import { execFileSync } from "node:child_process";
import { createServer } from "node:net";

const BOOT_MS = 12_000;
const members = process.argv.slice(2).map((pair) => {
  const [name, address] = pair.split("=");
  execFileSync("ip", ["address", "add", `${address}/32`, "dev", "lo"]);
  return { name, address, server: createServer((socket) => socket.destroy()), id: null, since: 0 };
});

setInterval(() => {
  const list = execFileSync("virsh", ["--quiet", "list"], { encoding: "utf8" });
  for (const member of members) {
    const id = new RegExp(`(\\d+) +${member.name} +running`).exec(list)?.[1];
    if (id !== member.id) member.since = member.id === null ? 0 : Date.now();
    member.id = id;
    const isUp = id !== undefined && Date.now() - member.since > BOOT_MS;
    if (isUp === member.server.listening) continue;
    if (isUp) member.server.listen(6443, member.address);
    else member.server.close();
    console.log(`${isUp ? "up" : "down"} ${member.name}`);
  }
}, 300);
