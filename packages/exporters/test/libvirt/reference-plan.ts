import type { Values } from "../../../../testing/tofu/index.ts";

/** The resources in a cleanly printed `tofu plan` that only creates, with the values that it knows. */
export function readPrintedPlan(text: string): { type: string; values: Values }[] {
  return [...text.matchAll(/^ *\+ resource "(\w+)" "\w+" \{\n([\s\S]*?)^ *\}\s*^ *(?:#|Plan:)/gm)].map(
    ([, type, body]) => {
      const members = body!
        .replace(/^.*\(known after apply\)\n/gm, "")
        .replace(/^ *\+ (\w+) += /gm, '"$1": ')
        .replace(/^ *\+ /gm, "")
        .replace(/([^[{,\n])\n/g, "$1,\n")
        .replace(/,(?=\s*([\]}]|$))/g, "");
      return { type: type!, values: JSON.parse(`{${members}}`) };
    },
  );
}
