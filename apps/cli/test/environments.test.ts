import { expect, test } from "vitest";
import { parse } from "yaml";
import { useCommand } from "./support.ts";

const folder = useCommand();

test("an environment is added, checked, and exported to a folder of its own", () => {
  const { run, read, write } = folder();
  expect(run("export lab.yaml --out main").status).toBe(0);
  const main = read("main/main.tf");
  expect(run("environment lab.yaml staging").stdout).toContain("Added staging");
  expect(run("check lab.yaml").status).toBe(0);

  expect(run("export lab.yaml --env staging --out main --force").stderr).toContain(
    "holds the export of the design itself",
  );
  expect(run("export lab.yaml --env staging --out staging --frozen").status).toBe(0);
  expect(run("export lab.yaml --out staging --force").stderr).toContain("holds the export of environment staging");
  expect(parse(read("staging/topoform.yaml"))).toMatchObject({ name: "lab-staging", assigned: expect.any(Object) });
  expect(read("staging/main.tf")).toContain("lab-staging-");
  expect(run("export staging --out staging").stdout).toContain("No changes.");
  expect(JSON.parse(run("diff staging lab.yaml --env staging --json").stdout).changes).toEqual([]);
  expect(run("export lab.yaml --out main").status).toBe(0);
  expect(read("main/main.tf")).toBe(main);

  write("lab.yaml", read("lab.yaml").replace("  staging:\n", "  staging:\n    nodez: {}\n"));
  const { status, stderr } = run("check lab.yaml");
  expect([status, stderr]).toEqual([1, expect.stringContaining("In staging: ")]);
  expect(run("plan lab.yaml --env qa").stderr).toContain("no environment qa");
});
