import { existsSync } from "node:fs";
import { join } from "node:path";
import { encodeLink } from "@topoform/model";
import { codeOf, Failure, USAGE } from "../failure.ts";
import { readInput } from "../input.ts";
import { packagePath } from "../package.ts";
import { USUAL_PORT } from "../serve/port.ts";
import { startServer } from "../serve/server.ts";
import { print, tell } from "../terminal.ts";

/** `topoform serve`. A design that is not a file opens as a link does. */
export async function serve(source: string | undefined, { port }: { port?: number }): Promise<void> {
  const input = source === undefined ? undefined : await readInput(source);
  const site = packagePath("dist", "site");
  if (!existsSync(join(site, "index.html")))
    throw new Failure(USAGE, "The designer is not built. Run npm run build first");
  const file = input?.file?.path;
  const fragment = input && !file ? `#${encodeLink(input.text)}` : "";
  const { url } = await startServer({ site, file, port: port ?? USUAL_PORT }).catch((error: unknown) => {
    if (codeOf(error) !== "EADDRINUSE" && codeOf(error) !== "EACCES") throw error;
    if (port !== undefined) throw new Failure(USAGE, `Port ${port} is not free. Choose another with --port`);
    tell(
      `Port ${USUAL_PORT} is in use. Designs that the browser saved under that port do not show under this one.`,
      "note",
    );
    return startServer({ site, file, port: 0 });
  });
  print(`${url}${fragment}\n`);
  tell(`Open that address in a browser. ${file ? `Edits are saved to ${file}. ` : ""}Ctrl+C stops.`);
  // The process ends when a command returns.
  await new Promise(() => {});
}
