import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { TEST_SSH_KEY } from "../../../testing/tofu/inputs.ts";
import { scratchFolder, useCommand } from "./support.ts";

const inFolder = useCommand();

const design = (userData: string, key = TEST_SSH_KEY) => `topoform: 1
name: lab
platform: libvirt
access:
  ssh_keys: [${key}]
images:
  debian: { url: /srv/debian.qcow2 }
networks:
  lan: { mode: nat, ipv4: 10.0.0.0/24 }
nodes:
  web:
    count: 2
    disks: [{ size: 20 GiB, image: debian }]
    interfaces: [{ network: lan, ipv4: 10.0.0.10 }]
    cloud_init:
      user_data: ${userData}
`;
const WEB = "#cloud-config\nruncmd:\n  - echo <<machine:name>> <<machine:index>> <<machine:address.lan>>\n";

it("fills a file in for each machine, in both languages, and a link carries it", () => {
  const { run, read, write } = inFolder(design("<<file:web.yaml>>", "<<file:team.pub>>"));
  write("web.yaml", Buffer.from(`\uFEFF${WEB.replaceAll("\n", "\r\n")}`, "utf16le"));
  write("team.pub", `# the team\n${TEST_SSH_KEY} ann\n\n${TEST_SSH_KEY} bob\n`);
  expect(run("check lab.yaml").stderr).toContain("The design holds no copy of web.yaml");
  expect(run("files lab.yaml").status).toBe(0);

  const link = run("share lab.yaml").stdout.trim();
  const elsewhere = inFolder();
  expect(elsewhere.run(`export ${link} --out tofu`).stderr).toContain("echo <<machine:name>>");
  elsewhere.run(`export ${link} --out tofu --trust`);
  run("export lab.yaml --out pulumi --to pulumi");
  for (const code of [elsewhere.read("tofu/main.tf"), read("pulumi/index.ts")]) {
    for (const part of ["echo lab-web-01 1 10.0.0.10", "echo lab-web-02 2 10.0.0.11", ' ann"', ' bob"'])
      expect(code).toContain(part);
    expect(code).not.toContain("the team");
  }
});

it("stops at a changed file, which then costs what the same edit in the design does", () => {
  const { run, read, write } = inFolder(design("<<file:web.yaml>>"));
  write("web.yaml", WEB);
  run("files lab.yaml");
  write("web.yaml", `${WEB}  - reboot\n`);
  for (const line of ["check lab.yaml", "export lab.yaml --out tofu", "plan lab.yaml"]) {
    expect(run(line)).toMatchObject({ status: 1, stderr: expect.stringContaining("[file-changed]") });
  }
  expect(read("lab.yaml")).not.toContain("reboot");
  write("old.yaml", design(JSON.stringify(WEB)));
  write("new.yaml", design(JSON.stringify(`${WEB}  - reboot\n`)));
  const cost = run("diff old.yaml new.yaml").stdout;
  expect(cost).toContain("lab-web-02");
  expect(run("files lab.yaml").stdout).toBe(cost);
  expect(run("check lab.yaml").status).toBe(0);

  write("lab.yaml", read("lab.yaml").replace("<<file:web.yaml>>", '"#cloud-config"'));
  run("files lab.yaml");
  expect(read("lab.yaml")).not.toContain("files:");
});

it("reads an environment's files too, and gives the cost there", () => {
  const staging =
    "environments:\n  staging:\n    access: { ssh_keys: [<<file:staging.pub>>] }\n    networks: { lan: { ipv4: 10.0.1.0/24 } }\n    nodes: { web: { interfaces: [lan] } }\n";
  const { run, write } = inFolder(design("<<file:web.yaml>>") + staging);
  write("web.yaml", WEB);
  write("staging.pub", `${TEST_SSH_KEY} tester\n`);
  run("files lab.yaml");
  expect(run("plan lab.yaml --env staging").stdout).toContain(" tester");
  write("web.yaml", `${WEB}  - reboot\n`);
  expect(run("files lab.yaml").stdout).toMatch(/lab-web-01.*In staging:.*lab-staging-web-01/s);
});

it("reads nothing hidden or outside the folder until its path is given", () => {
  const outside = join(scratchFolder(), "private.yaml");
  const text = "#cloud-config\nfinal_message: confidential\n";
  writeFileSync(outside, text);
  const { run, read, write, path } = inFolder();
  mkdirSync(path(".ssh"));
  write(".ssh/config", text);
  symlinkSync(outside, path("out.yaml"));
  symlinkSync(".ssh", path("plain"));
  const up = `../${outside.split("/").slice(-2).join("/")}`;
  for (const name of [outside, "~/.profile", ".ssh/config", "plain/config", "out.yaml", up]) {
    write("lab.yaml", design(`<<file:${name}>>`));
    expect(run("files lab.yaml"), name).toMatchObject({ status: 1, stderr: expect.stringContaining("was not read") });
    expect(read("lab.yaml")).not.toContain("confidential");
  }
  expect(run(`files lab.yaml ${outside}`).status).toBe(0);
  expect(read("lab.yaml")).toContain("confidential");
});

it.each([
  ["-----BEGIN OPENSSH PRIVATE KEY-----\nb3BlbnNzaC1rZXktdjEAAAAABG5vbmUAAAAEbm9uZQ\n", "holds a private key"],
  ["token = b3BlbnNz\n", "is not a list of public keys"],
  ["b3BlbnNz".repeat(140_000), "larger than 1 MiB"],
])("refuses a file that is no public key, and repeats nothing of it: %#", (content, why) => {
  const before = design('""', "<<file:id>>");
  const { run, read, write } = inFolder(before);
  write("id", content);
  const { status, stderr } = run("files lab.yaml");
  expect([status, read("lab.yaml")]).toEqual([1, before]);
  expect(stderr).toContain(why);
  expect(stderr).not.toContain("b3BlbnNz");
});
