import { defineProvider } from "../../program/schema.ts";
import { costs } from "./costs.ts";
import table from "./schema.generated.json" with { type: "json" };

/** Any later release of version 3 serves. */
export const openstack = defineProvider(
  {
    name: "openstack",
    source: "terraform-provider-openstack/openstack",
    version: "3.4.0",
    constraint: "~> 3.4",
    filler: /_v\d$/,
    service: /^[a-z]+_/,
  },
  table,
  costs,
);
