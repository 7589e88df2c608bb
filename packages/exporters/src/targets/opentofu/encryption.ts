import type { ExportFile } from "../../files.ts";
import type { Module } from "../../program/program.ts";
import { holdsSecret } from "../../program/types.ts";

/** Terraform cannot encrypt, and passes over files with this ending. */
export const ENCRYPTION: ExportFile = {
  path: "encryption.tofu",
  content: `# The state and saved plans hold secrets, so OpenTofu encrypts them.
# Keep this file for as long as the state: nothing else can open it.

variable "state_passphrase" {
  description = "Encrypts the state: 16 characters or more. Losing it loses the state."
  type        = string
  sensitive   = true
}

terraform {
  encryption {
    key_provider "pbkdf2" "main" {
      passphrase = var.state_passphrase
    }

    method "aes_gcm" "main" {
      keys = key_provider.pbkdf2.main
    }

    method "unencrypted" "migration" {}

    state {
      method = method.aes_gcm.main

      # Opens a state that is not encrypted yet, which the next apply encrypts.
      # After that, delete this block and its method to end OpenTofu's warning.
      fallback {
        method = method.unencrypted.migration
      }
    }

    plan {
      method = method.aes_gcm.main
    }
  }
}
`,
};

/** Whether a root module's state will hold a secret: one that is passed in, or keys that a provider makes. */
export function storesSecrets({ variables, outputs }: Module): boolean {
  return [...variables, ...outputs.map(({ value }) => value)].some(({ type }) => holdsSecret(type));
}
