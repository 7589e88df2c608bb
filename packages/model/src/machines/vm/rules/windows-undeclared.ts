import { systemOf } from "../../../core/resolve/images.ts";
import { eachMachine, type Rule, set, suggest } from "../../../core/rules/support/index.ts";

export const windowsUndeclared: Rule = {
  id: "windows-undeclared",
  severity: "warning",
  whenBuilding: true,
  on: ({ isCloud }) => !isCloud,
  explanation:
    "A machine installs Windows from an ISO, but has the hardware of a Linux guest, on which the installer finds no disk. `os: windows` outlasts the ISO, and gives it UEFI, a TPM, SATA and an Intel NIC. Where Windows is installed already, accept the warning: other hardware would cost it its disk.",
  check: (context) =>
    eachMachine(context, (machine, flag, settings) => {
      const { iso, disks, os } = machine;
      if (settings.os || os === "windows" || disks[0]?.image || !iso || systemOf(context, iso) !== "windows") return;
      const path = context.ownPath(machine, "os");
      flag(path, `installs Windows from ${iso.key}, but has the hardware of a Linux guest.`, {
        fixes: [suggest("Give it hardware for Windows", set(path, "windows"))],
        unless: context.places(machine, "os"),
      });
    }),
};
