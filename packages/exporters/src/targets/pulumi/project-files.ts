import { stringify } from "yaml";
import type { ExportFile } from "../../files.ts";
import type { Project } from "../../program/pulumi/project.ts";
import { WIDTH } from "./syntax.ts";

const TSCONFIG = `{
  "compilerOptions": {
    "strict": true,
    "target": "es2022",
    "module": "nodenext",
    "moduleResolution": "nodenext",
    "types": ["node"],
    "skipLibCheck": true,
    "sourceMap": true,
    "outDir": "bin"
  },
  "include": ["*.ts", "components"]
}
`;

const GITIGNORE = `# pulumi install writes sdks/. Commit Pulumi.STACK.yaml and .topoform/.
node_modules/
sdks/
bin/
`;

const PRETTIERIGNORE = `# Topoform keeps these as they were written.
topoform.yaml
.topoform/
`;

/** The files of a project that are not TypeScript. */
export function projectFiles({ name, providers, settings }: Project, needsYaml: boolean): ExportFile[] {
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
    prettier: { printWidth: WIDTH },
  };
  return [
    { path: "Pulumi.yaml", content: stringify({ name, runtime: "nodejs", ...settings }, { version: "1.1" }) },
    { path: "package.json", content: `${JSON.stringify(manifest, null, 2)}\n` },
    { path: "tsconfig.json", content: TSCONFIG },
    { path: ".gitignore", content: GITIGNORE },
    { path: ".prettierignore", content: PRETTIERIGNORE },
  ];
}
