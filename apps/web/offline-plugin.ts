import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const WORKER = new URL("src/features/offline/service-worker.js", import.meta.url);

/** Fonts for other scripts are a download that few need; offline, the system's stand in. */
const RARE_FONT = /^(?!.*-latin-wght).*\.woff2$/;

/**
 * Writes the service worker with the list of this build's files, and gives it and the page one release id. It is not
 * vite-plugin-pwa's, whose precache drops the last release's files while open tabs have yet to load some of them.
 */
export function offline(): Plugin {
  let publicFiles: string[] = [];
  return {
    name: "topoform:offline",
    apply: "build",
    enforce: "post",
    configResolved({ publicDir }) {
      publicFiles = readdirSync(publicDir);
    },
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const page = bundle["index.html"];
        if (page?.type !== "asset") throw new Error("The build has no index.html.");
        const assets = Object.keys(bundle).filter((file) => file !== "index.html" && !RARE_FONT.test(file));
        const files = JSON.stringify(["./", ...publicFiles, ...assets].sort());
        const script = readFileSync(WORKER, "utf8");
        const release = createHash("sha256")
          .update(files)
          .update(page.source)
          .update(script)
          .digest("hex")
          .slice(0, 12);
        page.source = String(page.source).replace(
          "</head>",
          `<meta name="topoform-release" content="${release}"></head>`,
        );
        const source = `const RELEASE = "${release}";\nconst FILES = ${files};\n${script}`;
        this.emitFile({ type: "asset", fileName: "service-worker.js", source });
      },
    },
  };
}
