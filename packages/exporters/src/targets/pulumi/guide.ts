import { code, fence } from "../../markdown.ts";
import { PULUMI_PROOF } from "../../platforms/index.ts";
import type { Program, Variable } from "../../program/program.ts";
import { holdsSecret } from "../../program/types.ts";
import type { ToolGuide } from "../../readme.ts";
import { publicNames } from "./stack.ts";

const INSTALL = `\`pulumi install\` builds an SDK in \`sdks/\` from each provider that \`Pulumi.yaml\` names, and then installs the \
rest.`;

const LANGUAGES = {
  typescript: { runtime: "Node.js 22", installer: "npm", packages: "npm" },
  python: { runtime: "Python 3.11", installer: "pip", packages: "PyPI" },
};

const STATE = `State lives where \`pulumi login\` points: \`pulumi login --local\` keeps it in your home folder, and an \
\`s3://\` or \`postgres://\` address shares it. Secrets in it are encrypted with the stack's passphrase or key service.`;

const OWN_CODE = `Exporting again leaves your own files alone, and stops rather than overwrite a generated file that you \
have edited. So keep resources of your own in a second project, which imports the machines and networks of \
\`design.json\`, and reads this stack's outputs with a \
\`pulumi.StackReference\`.`;

const PYTHON_PROOF = `Projects like this one run under Pulumi's Python runtime with mocks, and register what the OpenTofu export \
plans. The Pulumi CLI has deployed only their TypeScript twins. Read the first \`pulumi preview\` with care.`;

function setting({ type, example }: Variable, key: string): string {
  if (holdsSecret(type)) return `pulumi config set --secret ${key}`;
  const value = example ?? (type.kind === "list" ? ["…"] : "…");
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return `pulumi config set ${key} '${text.replaceAll("'", "'\\''")}'`;
}

/** The Pulumi parts of an export's README. */
export function pulumiGuide(program: Program, language: keyof typeof LANGUAGES = "typescript"): ToolGuide {
  const { runtime, installer, packages } = LANGUAGES[language];
  const { inputs, outputs } = publicNames(program);
  const required = program.root.variables.filter((variable) => variable.default === undefined);
  const commands = fence(
    "sh",
    "pulumi install",
    "pulumi stack init main",
    ...required.map((variable) => setting(variable, inputs.get(variable.name) ?? variable.name)),
    "pulumi preview",
    "pulumi up",
  );
  return {
    tool: {
      name: "Pulumi",
      apply: "pulumi up",
      destroy: "pulumi destroy",
      output: (name) => `pulumi stack output --show-secrets ${outputs.get(name) ?? name}`,
      input: (name) => inputs.get(name) ?? name,
    },
    needs: [`Pulumi 3.247 or later, and ${runtime} or later.`],
    apply: `${commands}\n\n${INSTALL} Run it before any ${code(`${installer} install`)}, and never install the ${packages} packages of the same names: they are other SDKs.`,
    secrets: `Give each secret with ${code("pulumi config set --secret NAME")}, which asks for the value and stores it encrypted.`,
    sections: [
      { title: "State", body: STATE },
      { title: "Your own code", body: OWN_CODE },
      { title: "How far it is tested", body: language === "python" ? PYTHON_PROOF : PULUMI_PROOF },
    ],
  };
}
