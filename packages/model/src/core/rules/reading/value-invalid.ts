import { canonicalPci } from "../../net/pci.ts";
import { userDataReader } from "../../resolve/cloud-init.ts";
import { eachMachine, type Finding, quoted, type Rule, type RuleContext, remove, suggest } from "../support/index.ts";
import { missingSettings } from "../support/missing-settings.ts";

const TAINT = /^[\w./-]+(=[\w.-]*)?:(NoSchedule|PreferNoSchedule|NoExecute)$/;
const LABEL_KEY = /^([a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?\/)?[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$/;
const LABEL_VALUE = /^([A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?)?$/;

function* userData({ firstBootTexts }: RuleContext): Generator<Finding> {
  const read = userDataReader();
  for (const { path, text } of firstBootTexts) {
    if (path.at(-1) !== "user_data" || path.at(-2) !== "cloud_init") continue;
    const data = read(text);
    if ("fault" in data) yield { path, message: `This user_data cannot be used: ${data.fault}.` };
  }
}

function settings(context: RuleContext): Finding[] {
  return eachMachine(context, (machine, flag, { devices }) => {
    devices?.forEach(({ pci, mapping }, position) => {
      const path = [...context.pathOf(machine, "devices"), position];
      if ((pci === undefined) === (mapping === undefined)) {
        flag(path, "has a device that needs either pci or mapping.", { unless: [path] });
      } else if (pci !== undefined && !canonicalPci(pci)) {
        flag([...path, "pci"], `has the device ${quoted(pci)}, which is no PCI address such as 0000:3b:00.0.`);
      }
    });
    if (!machine.cluster) return;
    for (const taint of machine.cluster.taints.filter((text) => !TAINT.test(text))) {
      flag(
        context.pathOf(machine, "taints"),
        `has the taint ${quoted(taint)}. Write key=value:Effect, with NoSchedule, PreferNoSchedule or NoExecute.`,
      );
    }
    for (const [key, value] of Object.entries(machine.cluster.labels)) {
      if (LABEL_KEY.test(key) && LABEL_VALUE.test(value)) continue;
      flag(
        context.pathOf(machine, "labels", key),
        `has the label ${quoted(`${key}=${value}`)}. Kubernetes takes up to 63 letters, digits, -, _ and dots on each side.`,
      );
    }
  });
}

export const valueInvalid: Rule = {
  id: "value-invalid",
  severity: "error",
  explanation:
    "A value is missing, of the wrong kind or malformed: the address 999.1.1.1, a negative size, `user_data` that is neither a `#cloud-config` nor a script, a damaged line of `assigned`. Missing values include an image's source, a `bridge` network's bridge, a blank disk's size and a second disk's `id`.",
  *check(context) {
    for (const path of context.topology.leftovers.unreadable) {
      const message = `${path.join(".")} is not as Topoform wrote it. Restore it from version control, or have its values chosen again.`;
      yield { path, message, fixes: [suggest("Remove it, and choose its values again", remove(path))] };
    }
    yield* userData(context);
    yield* settings(context);
    yield* missingSettings(context);
  },
};
