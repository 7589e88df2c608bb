import { eachMachine, type Rule, remove, suggest } from "../support/index.ts";

export const adoptionInvalid: Rule = {
  id: "adoption-invalid",
  severity: "error",
  explanation:
    "Two machines adopt the same one, or an adopted machine has a setting that only a machine built by Topoform can have. To build it anew, without its disks, take it out of the design, apply, and put it back without its line under `adopted`.",
  check(context) {
    const owners = new Map<string, string>();
    return eachMachine(context, (machine, flag) => {
      const { adopted, generation, cluster, name, node, index } = machine;
      if (!adopted) return;
      for (const claim of [adopted.id, adopted.from].filter((each) => each !== null)) {
        const owner = owners.get(claim);
        if (owner) flag(["nodes", node, "adopted", `${index}`], `adopts ${claim}, as ${owner} does.`);
        else owners.set(claim, name);
      }
      const refuse = (key: string, says: string): void => {
        const path = context.pathOf(machine, key);
        flag(path, says, { fixes: [suggest(`Remove ${key}`, remove(path))] });
      };
      if (generation > 0) refuse("generation", "is adopted, so Topoform has nothing to rebuild it from.");
      if (cluster) refuse("cluster", "is adopted, so it has had its first boot and cannot join a cluster.");
    });
  },
};
