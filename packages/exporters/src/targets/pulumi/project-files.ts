import { stringify } from "yaml";
import type { ExportFile } from "../../files.ts";
import type { Program } from "../../program/program.ts";
import type { Provider } from "../../program/schema.ts";

/** The release of the plugin that turns a provider into a Pulumi package. */
const BRIDGE_VERSION = "1.3.0";

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    target: "es2022",
    module: "nodenext",
    moduleResolution: "nodenext",
    types: ["node"],
    skipLibCheck: true,
    sourceMap: true,
    outDir: "bin",
  },
  include: ["*.ts", "components"],
};

const GITIGNORE = `# pulumi install writes sdks/. Commit Pulumi.STACK.yaml and .topoform/.
node_modules/
sdks/
bin/
`;

const PRETTIERIGNORE = `# Topoform keeps these as they were written.
topoform.yaml
.topoform/
`;

/** A name that both Pulumi and npm take. */
export function projectName({ name }: Program): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const short = plain
    .replace(/[^a-z\d_.-]+/g, "-")
    .replace(/^[-_.]+/, "")
    .slice(0, 100)
    .replace(/-+$/, "");
  // Pulumi keeps this namespace of the configuration for itself.
  return short === "" || short === "pulumi" ? "infrastructure" : short;
}

/** The files of a project that are not TypeScript. */
export function projectFiles(program: Program, providers: Provider[], needsYaml: boolean): ExportFile[] {
  const name = projectName(program);
  const packages = providers.map((provider) => [
    provider.name,
    { source: "terraform-provider", version: BRIDGE_VERSION, parameters: [provider.source, provider.version] },
  ]);
  // OpenTofu reads what exists before every plan; Pulumi only when asked. libvirt's provider must not be asked: it
  // takes the volumes of a stopped pool for deleted, and the update would then replace their machines.
  const options = providers.some((provider) => provider.name === "libvirt") ? undefined : { refresh: "always" };
  const project = { name, runtime: "nodejs", options, packages: Object.fromEntries(packages) };
  const dependencies = [
    ...providers.map((provider) => [`@pulumi/${provider.name}`, `file:sdks/${provider.name}`]),
    ["@pulumi/pulumi", "^3.248.0"],
    ...(needsYaml ? [["yaml", "^2.8.0"]] : []),
  ];
  const manifest = {
    name,
    private: true,
    main: "index.ts",
    dependencies: Object.fromEntries(dependencies.sort()),
    // Pulumi cannot run under TypeScript 7.
    devDependencies: { "@types/node": "^20.0.0", typescript: "^5.9.0" },
  };
  return [
    { path: "Pulumi.yaml", content: stringify(project, { version: "1.1" }) },
    { path: "package.json", content: `${JSON.stringify(manifest, null, 2)}\n` },
    { path: "tsconfig.json", content: JSON.stringify(TSCONFIG, null, 2) },
    { path: ".gitignore", content: GITIGNORE },
    { path: ".prettierignore", content: PRETTIERIGNORE },
  ];
}
