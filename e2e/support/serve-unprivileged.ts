// Serves a file as `topoform serve` does, and prints its address. Usage: tsx serve-unprivileged.ts SITE FILE
import { startServer } from "../../apps/cli/src/serve/server.ts";

const [site, file] = process.argv.slice(2);
const { url } = await startServer({ site: site!, file, port: 0 });
// Root may write to any file, so for root none is read-only.
if (process.getuid?.() === 0) process.setuid!(65534);
console.log(url);
