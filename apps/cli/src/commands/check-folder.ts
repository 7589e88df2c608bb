import { checkConfiguration, type Finding, type HostSize, RepositoryError } from "@topoform/hcl";
import { formatSize, parseSize } from "@topoform/model";
import { Failure, INVALID, USAGE } from "../failure.ts";
import { Folder } from "../repository/folder.ts";
import type { RepositoryOptions } from "../repository/options.ts";
import { sarif } from "../repository/sarif.ts";
import { counted, print, printJson, problemLine, summary, tell } from "../terminal.ts";

export interface CheckFolderOptions extends RepositoryOptions {
  json?: boolean;
  sarif?: boolean;
  strict?: boolean;
  host?: string[];
  fix?: boolean;
  platform?: string;
}

function hostSize(text: string): HostSize {
  const [, name, cpus, size = ""] = /^(.+)=([1-9]\d{0,2}),(.+)$/.exec(text) ?? [];
  const bytes = parseSize(size);
  if (!name || !bytes) throw new Failure(USAGE, `--host needs NAME=THREADS,MEMORY, such as pve1=16,64GiB, not ${text}`);
  return { name, cpus: Number(cpus), memory: formatSize(bytes) };
}

async function findingsIn(folder: Folder, sizes: HostSize[]): Promise<{ findings: Finding[]; machines: number }> {
  try {
    return checkConfiguration(await folder.open(), sizes);
  } catch (error) {
    if (!(error instanceof RepositoryError)) throw error;
    const { rule, message, location } = error;
    return { findings: [{ rule, severity: "error", message, location, related: [] }], machines: 0 };
  }
}

/** `topoform check DIR`. It shows no line of the files, since any may hold a password. */
export async function checkFolder(source: string, options: CheckFolderOptions): Promise<number> {
  if (options.fix || options.platform) throw new Failure(USAGE, "--fix and --platform are for a design");
  const folder = new Folder(source, options);
  const { findings, machines } = await findingsIn(folder, (options.host ?? []).map(hostSize));
  if (options.sarif) {
    const first = folder.files
      .list(folder.path)
      .sort()
      .find((name) => /\.(?:tf|tofu)$/.test(name));
    printJson(sarif(findings, { file: [folder.path, first].filter(Boolean).join("/"), line: 1, column: 1 }));
  } else if (options.json) {
    const problems = findings.map(({ rule, severity, message, location }) => {
      const { file = null, line = null, column = null } = location ?? {};
      return { rule, severity, message, file, path: [], line, column, fixes: [] };
    });
    printJson({ problems });
  } else {
    for (const finding of findings) {
      process.stderr.write(`${problemLine(finding.location ? folder.place(finding.location) : source, finding)}\n`);
      for (const other of finding.related) tell(`  also ${folder.place(other)}`);
    }
    if (findings.some(({ rule }) => rule === "value-unknown")) tell(folder.advice());
    print(`${source}: ${counted(machines, "machine")}, ${summary(findings)}\n`);
  }
  return findings.some(({ severity }) => severity === "error" || (options.strict && severity === "warning"))
    ? INVALID
    : 0;
}
