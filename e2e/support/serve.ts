// Playwright's web server. Usage: tsx e2e/support/serve.ts FOLDER PORT BASE
import { hostFolder } from "./static-host.ts";

const [folder, port, base] = process.argv.slice(2);
await hostFolder(folder!, Number(port), base);
