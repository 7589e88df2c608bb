import { afterEach, describe, expect, it, vi } from "vitest";
import { lacks, lacksReal, lacksStandIn, lacksTofu, planExport, proveExport, withWorkspace } from "./index.ts";
import { redirect } from "./inputs.ts";

function configuration(device: string, uri = "var.uri") {
  const content = `terraform {
  required_version = ">= 1.8"
  required_providers {
    libvirt = { source = "dmacvicar/libvirt", version = "0.9.7" }
  }
}

variable "uri" {
  type = string
}

provider "libvirt" {
  uri = ${uri}
}

resource "libvirt_network" "this" {
  name = "lan"
}

resource "libvirt_domain" "this" {
  name = "one"
  type = "qemu"

  devices = { interfaces = [for name in ["virtio"] : ${device}] }
}
`;
  return [{ path: "main.tf", content }];
}

const sound = configuration("{ model = { type = name } }");
const standIn = { providers: "stand-in" } as const;

describe.skipIf(lacksTofu() || lacksStandIn())("with the stand-in", () => {
  it("refuses misspelt nested keys, whether their values are known or not", async () => {
    const misspelt = configuration("{ modle = { type = name }, sorce = { network = libvirt_network.this.id } }");
    await expect(proveExport(misspelt, standIn)).rejects.toThrow(
      /this: devices.interfaces\[0\].modle\n.*this: devices.interfaces\[0\].sorce/,
    );
  });

  it("refuses unformatted code, and what tflint dislikes", async () => {
    await expect(proveExport(configuration("{model={type=name}}"), standIn)).rejects.toThrow("tofu fmt");
    await expect(proveExport(configuration("{}", "null"), standIn)).rejects.toThrow("terraform_unused_declarations");
  });

  it("applies, plans empty, and sees an edit", () =>
    withWorkspace(sound, standIn, async (workspace) => {
      const { resources } = await workspace.apply();
      expect(resources[0]!.values.devices).toEqual({ interfaces: [{ model: { type: "virtio" } }] });
      expect((await workspace.plan()).changes).toEqual([]);
      await workspace.write(configuration("{}"));
      expect((await workspace.plan()).changes).toMatchObject([{ address: "libvirt_domain.this", action: "update" }]);
    }));
});

it.skipIf(lacksReal("libvirt"))("plans with the real libvirt provider against the handshake stub", async () => {
  const plan = await planExport(sound, { providers: "real" });
  expect(plan.json.variables.uri.value).toMatch(/^qemu\+tcp:\/\/127\.0\.0\.1:/);
  expect(plan.changes).toHaveLength(2);
});

it("refuses a provider address that it cannot redirect", () => {
  expect(redirect(sound, "libvirt", "uri", "here")).toEqual({ uri: "here" });
  expect(() => redirect(configuration("{}", '"fixed"'), "libvirt", "uri", "here")).toThrow("must be a variable");
});

describe("a missing tool", () => {
  afterEach(() => void vi.unstubAllEnvs());

  it("fails CI", () => {
    vi.stubEnv("CI", "true");
    expect(() => lacks("a tool", false)).toThrow("CI needs a tool");
  });
});
