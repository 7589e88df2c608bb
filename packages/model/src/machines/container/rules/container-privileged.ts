import { eachMachine, type Rule, set, suggest } from "../../../core/rules/support/index.ts";

export const containerPrivileged: Rule = {
  id: "container-privileged",
  severity: "warning",
  explanation:
    "Root in a privileged container is root on the host, and with `nesting` it can reach the host's /proc and /sys. An unprivileged container, in turn, cannot mount NFS or CIFS: mount the share on the host, and pass it on in `bind_mounts`.",
  check: (context) =>
    eachMachine(context, (machine, flag) => {
      const { privileged, nesting, mountTypes = [] } = machine.container ?? {};
      const own = (key: string) => context.ownPath(machine, "container", key);
      if (privileged && nesting) {
        flag(
          context.pathOf(machine, "container", "nesting"),
          "is privileged and has nesting, so its root can take over the host.",
          {
            fixes: [suggest("Turn nesting off", set(own("nesting"), false))],
          },
        );
      } else if (!privileged && mountTypes.length > 0) {
        flag(
          context.pathOf(machine, "container", "mount_types"),
          `is unprivileged, so the kernel will not let it mount ${mountTypes.join(" or ")}.`,
          {
            fixes: [suggest("Remove the mount types", set(own("mount_types"), []))],
          },
        );
      }
    }),
};
