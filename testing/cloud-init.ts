import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import AjvDraft04 from "ajv-draft-04";
import addFormats from "ajv-formats";
import { parse } from "yaml";
import { lacks, TOOLS, type Values } from "./tofu/index.ts";

const SCHEMAS = join(TOOLS, "cloud-init/usr/lib/python3/dist-packages/cloudinit/config/schemas");
const NETWORK_SCHEMA = "schema-network-config-v2.json";

export function lacksCloudInit(): boolean {
  return lacks("cloud-init's schemas (testing/tofu/install-cloud-init.sh)", existsSync(join(SCHEMAS, NETWORK_SCHEMA)));
}

/** A reader that parses as cloud-init does, as YAML 1.1, and throws if the result fails cloud-init's own schema. */
function reader(file: string, Validator: typeof Ajv): (text: string) => Values {
  let validate: ReturnType<Ajv["compile"]> | undefined;
  return (text) => {
    validate ??= addFormats(
      new Validator({ strict: false, validateSchema: false, unicodeRegExp: false, logger: false }),
    ).compile(JSON.parse(readFileSync(join(SCHEMAS, file), "utf8")));
    const document = parse(text, { version: "1.1" });
    if (!validate(document)) throw new Error(`${JSON.stringify(validate.errors, null, 1)}\n${text}`);
    return document as Values;
  };
}

export const readUserData = reader("schema-cloud-config-v1.json", AjvDraft04 as unknown as typeof Ajv);
export const readNetworkConfig = reader(NETWORK_SCHEMA, Ajv);

/** Every string at any depth. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** The cloud-init files among planned values, each checked against its schema. */
export function cloudInitFiles(values: unknown): { userData: Values[]; networkConfigs: Values[] } {
  const texts = stringsIn(values);
  return {
    userData: texts.filter((text) => text.startsWith("#cloud-config\n")).map(readUserData),
    networkConfigs: texts.filter((text) => text.startsWith('"ethernets":')).map(readNetworkConfig),
  };
}
