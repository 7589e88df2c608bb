import { planValueText } from "@topoform/exporters";
import { planned, type Source } from "../export/prepared.ts";

/** The values that the export sets on one resource. */
export default async function values(source: Source, address: string): Promise<string> {
  const resource = (await planned(source)).plan?.resources.find((each) => each.address === address);
  if (!resource) return "";
  // Without its outer braces, it reads as the body of a resource block.
  return (
    planValueText(resource.values)
      .replace(/^\{\n?|\n?\}$/g, "")
      .replace(/^ {2}/gm, "") || "# It sets no values."
  );
}
