import { fence } from "../markdown.ts";
import type { ToolGuide } from "../readme.ts";

const asRoot = (hasInputs: boolean): string =>
  fence(
    "sh",
    ...(hasInputs ? ["cp terraform.tfvars.example terraform.tfvars   # then fill it in"] : []),
    "tofu init",
    "tofu plan -out=next.tfplan",
    "tofu apply next.tfplan",
  );

const AS_MODULE = `This folder is a child module without provider blocks. Configure the providers of \`versions.tf\` in your root \
module, pass in any that it lists under \`configuration_aliases\`, and call it:

${fence("hcl", 'module "design" {', '  source = "./path/to/this/folder"', "}")}`;

const STATE = `Commit \`.terraform.lock.hcl\` after the first \`tofu init\`, so that everyone runs the same provider builds.

State stays in \`terraform.tfstate\` until you choose a backend, and it holds every secret that you pass in. To share it \
and encrypt it, add a \`backend.tf\` before the first apply:

${fence(
  "hcl",
  'variable "state_passphrase" {',
  "  type      = string",
  "  sensitive = true",
  "}",
  "",
  "terraform {",
  '  backend "pg" {} # reads PG_CONN_STR; "s3" and "http" work too',
  "",
  "  encryption {",
  '    key_provider "pbkdf2" "main" {',
  "      passphrase = var.state_passphrase",
  "    }",
  '    method "aes_gcm" "main" {',
  "      keys = key_provider.pbkdf2.main",
  "    }",
  "    state {",
  "      method = method.aes_gcm.main",
  "    }",
  "    plan {",
  "      method = method.aes_gcm.main",
  "    }",
  "  }",
  "}",
)}`;

const OWN_FILES = `Put resources of your own in new \`.tf\` files, and changes to generated blocks in \`NAME_override.tf\` \
files, which OpenTofu merges over them. Exporting again leaves both alone, and stops rather than overwrite a generated \
file that you have edited.`;

/** The OpenTofu parts of an export's README. */
export function openTofuGuide(options: { module: boolean; hasRequiredInputs: boolean }): ToolGuide {
  return {
    tool: {
      name: "OpenTofu",
      apply: "tofu apply",
      destroy: "tofu destroy",
      output: (name) => `tofu output -raw ${name}`,
      input: (name) => name,
    },
    needs: ["OpenTofu 1.8 or later."],
    apply: options.module ? AS_MODULE : asRoot(options.hasRequiredInputs),
    secrets: "Give each secret in the environment, as `TF_VAR_NAME`.",
    sections: [
      ...(options.module ? [] : [{ title: "State", body: STATE }]),
      { title: "Your own code", body: OWN_FILES },
    ],
  };
}
