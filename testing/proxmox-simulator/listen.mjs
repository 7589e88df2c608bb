// Runs in the lab's network namespace. It listens there, and hands each connection to the test, which is outside.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

execFileSync("ip", ["link", "set", "lo", "up"]);
for (const port of process.argv.slice(2)) {
  const server = createServer({ pauseOnConnect: true }, (socket) => process.send("connection", socket));
  await once(server.listen(Number(port), "0.0.0.0"), "listening");
}
process.on("disconnect", () => process.exit());
process.send("ready");
