import { fence } from "../../markdown.ts";
import type { ToolGuide } from "../../readme.ts";

interface Options {
  module: boolean;
  hasRequiredInputs: boolean;
  isEncrypted: boolean;
  release: string;
}

const asRoot = ({ hasRequiredInputs, isEncrypted }: Options): string =>
  fence(
    "sh",
    ...(hasRequiredInputs ? ["cp terraform.tfvars.example terraform.tfvars   # then fill it in"] : []),
    ...(isEncrypted ? ["export TF_VAR_state_passphrase=...   # 16 characters or more; keep it safe"] : []),
    "tofu init",
    "tofu plan -out=next.tfplan",
    "tofu apply next.tfplan",
  );

const AS_MODULE = `This folder is a child module without provider blocks. Configure the providers of \`versions.tf\` in your root \
module, pass in any that it lists under \`configuration_aliases\`, and call it:

${fence("hcl", 'module "design" {', '  source = "./path/to/this/folder"', "}")}`;

const STATE = `Commit \`.terraform.lock.hcl\` after the first \`tofu init\`, so that everyone runs the same provider builds.

State stays in \`terraform.tfstate\` until you choose a backend. To share it, add a \`backend.tf\`:

${fence("hcl", "terraform {", '  backend "pg" {} # reads PG_CONN_STR; "s3" and "http" work too', "}")}`;

const ENCRYPTED = `The state holds secrets, so \`encryption.tofu\` encrypts it with \`state_passphrase\`. Without that \
passphrase the state cannot be opened. Terraform cannot encrypt a state: with it, use a backend that does.`;

const OWN_FILES = `Put resources of your own in new \`.tf\` files, and changes to generated blocks in \`NAME_override.tf\` \
files, which OpenTofu merges over them. Yours may read \`local.machines\` and \`local.networks\`, of \`outputs.tf\`. \
Exporting again leaves both kinds alone, and stops rather than overwrite a generated \
file that you have edited.`;

/** The OpenTofu parts of an export's README. */
export function openTofuGuide(options: Options): ToolGuide {
  return {
    tool: {
      name: "OpenTofu",
      apply: "tofu apply",
      destroy: "tofu destroy",
      output: (name) => `tofu output -raw ${name}`,
      input: (name) => name,
    },
    needs: [`OpenTofu ${options.release} or later.`],
    apply: options.module ? AS_MODULE : asRoot(options),
    secrets: "Give each secret in the environment, as `TF_VAR_NAME`.",
    sections: [
      ...(options.module ? [] : [{ title: "State", body: options.isEncrypted ? `${STATE}\n\n${ENCRYPTED}` : STATE }]),
      { title: "Your own code", body: OWN_FILES },
    ],
  };
}
