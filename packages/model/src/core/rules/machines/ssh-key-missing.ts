import type { Rule } from "../support/index.ts";

export const sshKeyMissing: Rule = {
  id: "ssh-key-missing",
  severity: "note",
  explanation:
    "Machines run cloud-init, and the design has no SSH key for them. The export then asks for `ssh_keys` at apply time. A public key is no secret: add yours under `access.ssh_keys`.",
  *check({ topology: { access, machines }, platform }) {
    const isLockedOut = machines.some(
      (machine) => !machine.adopted && (machine.cloudInit || machine.sharesKernel) && !platform.hasOwnKey?.(machine),
    );
    if (access.sshKeys.length > 0 || !isLockedOut) return;
    const path = ["access", "ssh_keys"];
    yield { path, message: "The design has no SSH key, so the apply asks for one.", unless: [path] };
  },
};
