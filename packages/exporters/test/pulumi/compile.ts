import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import ts from "typescript-5";
import { ROOT, type SourceFile } from "../../../../testing/tofu/index.ts";
import { PROVIDERS, sdkFiles } from "./sdk.ts";

/** A folder of projects that share the real Pulumi runtime, the stand-in SDKs and one compiler. */
export class Projects {
  readonly dir = realpathSync(mkdtempSync(join(tmpdir(), "pulumi-")));
  /** The runtime's declarations are parsed once, not once for each project. */
  readonly #parsed = new Map<string, ts.SourceFile | undefined>();
  #count = 0;

  constructor() {
    this.#write(this.dir, PROVIDERS.flatMap(sdkFiles));
    const installed = { "@pulumi/pulumi": "packages/exporters", yaml: ".", "@types/node": "." };
    for (const [name, owner] of Object.entries(installed)) {
      const link = join(this.dir, "node_modules", name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(realpathSync(join(ROOT, owner, "node_modules", name)), link);
    }
  }

  /** Compiles a project by its own tsconfig.json, and gives its entry point. Throws with the compiler's errors. */
  compile(files: SourceFile[]): string {
    const dir = join(this.dir, `project-${this.#count++}`);
    this.#write(dir, files);
    const json = ts.readConfigFile(join(dir, "tsconfig.json"), ts.sys.readFile).config;
    const config = ts.parseJsonConfigFileContent(json, ts.sys, dir, undefined, join(dir, "tsconfig.json"));
    const options = { ...config.options, noUnusedLocals: true };
    const host = ts.createCompilerHost(options);
    const parse = host.getSourceFile;
    host.getSourceFile = (name, ...rest) => {
      if (!this.#parsed.has(name)) this.#parsed.set(name, parse(name, ...rest));
      return this.#parsed.get(name);
    };
    const program = ts.createProgram(config.fileNames, options, host);
    const errors = [...config.errors, ...ts.getPreEmitDiagnostics(program)];
    const messages = [
      ...errors.map(
        (error) =>
          `${place(error.file, error.start)}${ts.flattenDiagnosticMessageText(error.messageText, "\n").slice(0, 900)}`,
      ),
      ...config.fileNames.flatMap((name) => untypedNames(program, program.getSourceFile(name)!)),
    ];
    if (messages.length > 0) throw new Error(messages.join("\n"));
    program.emit();
    return join(dir, "bin", "index.js");
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true });
  }

  #write(dir: string, files: SourceFile[]): void {
    for (const { path, content } of files) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), content);
    }
  }
}

function place(file: ts.SourceFile | undefined, position = 0): string {
  if (!file) return "";
  const { line } = file.getLineAndCharacterOfPosition(position);
  return `${file.fileName.replace(/.*project-\d+\//, "")}:${line + 1}: ${file.text.split("\n")[line]?.trim()}\n  `;
}

/** Constants and parameters whose type is `any`, written or inferred. */
function untypedNames(program: ts.Program, file: ts.SourceFile): string[] {
  const checker = program.getTypeChecker();
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    const declares = ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node);
    if (declares && ts.isIdentifier(node.name) && checker.getTypeAtLocation(node).flags & ts.TypeFlags.Any) {
      found.push(`${place(file, node.getStart())}${node.name.text} is any`);
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}
