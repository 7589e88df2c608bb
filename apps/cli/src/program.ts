import { EFFECTS } from "@topoform/exporters/costs";
import { Command, InvalidArgumentError, Option } from "commander";
import { packageVersion } from "./package.ts";
import { isRepository, withRepositoryOptions } from "./repository/options.ts";
import { USUAL_PORT } from "./serve/port.ts";

const FILE = "a design: a file, an export's folder, a share link, or - for standard input";

function platformOption(): Option {
  return new Option("--platform <name>", "retarget the design for this run");
}

function envOption(): Option {
  return new Option("--env <key>", "use this environment of the design");
}

/** The list of platforms loads the model, which `review` does without. */
async function listPlatforms(command: Command): Promise<void> {
  const option = command.options.find(({ long }) => long === "--platform");
  option?.choices((await import("./platforms.ts")).PLATFORMS);
}

function failOnOption(): Option {
  return new Option("--fail-on <effect>", "exit with 1 if a change has this effect or a worse one").choices(EFFECTS);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function toPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(text);
}

function toSeconds(text: string): number {
  if (!/^\d{1,5}$/.test(text)) throw new InvalidArgumentError("Give a whole number of seconds.");
  return Number(text);
}

/** The command line. Each command's code loads when it runs, so that the others cost nothing at the start. */
export function program(): Command {
  const topoform = new Command("topoform")
    .description(
      "Design self-hosted infrastructure, and export OpenTofu or Pulumi for libvirt, Proxmox VE and OpenStack.",
    )
    .version(packageVersion())
    .showHelpAfterError("Add --help for usage.")
    .hook("preSubcommand", (_, command) => listPlatforms(command))
    .exitOverride();

  topoform
    .command("serve")
    .description("serve the designer on loopback")
    .argument("[file]", "a design to open; edits are saved back to it")
    .option("--port <number>", `the port to listen on; 0 for any (default: ${USUAL_PORT})`, toPort)
    .action(async (file, options) => (await import("./commands/serve.ts")).serve(file, options));

  topoform
    .command("init")
    .description("write a starting design")
    .argument("[example]", "an example's name, or a platform for its small lab", "libvirt")
    .option("--out <file>", "where to write it; - prints it (default: EXAMPLE.topoform.yaml)")
    .action(async (example, options) => (await import("./commands/init.ts")).init(example, options));

  withRepositoryOptions(topoform.command("check"))
    .description("print the problems of a design, or of a folder of Terraform files")
    .argument("<file>", `${FILE}; or a folder of Terraform files`)
    .option(
      "--host <name=threads,memory>",
      "for a folder: a host's size, such as pve1=16,64GiB; may be repeated",
      collect,
    )
    .addOption(new Option("--sarif", "for a folder: print them as SARIF").conflicts("json"))
    .option("--json", "print them as JSON")
    .option("--fix", "make the safe fixes in the file")
    .option("--strict", "fail on warnings too")
    .addOption(envOption())
    .addOption(platformOption())
    .action(async (file, options) => {
      process.exitCode = isRepository(file, [options.assignments, options.root, options.host, options.sarif])
        ? await (await import("./commands/check-folder.ts")).checkFolder(file, options)
        : await (await import("./commands/check.ts")).check(file, options);
    });

  topoform
    .command("lock")
    .description("record every chosen address, host and id in the design")
    .argument("<file>", FILE)
    .action(async (file) => (await import("./commands/lock.ts")).lock(file));

  topoform
    .command("files")
    .description("read the files that a design names into it, and show what that changes")
    .argument("<file>", "a design's file")
    .argument("[paths...]", "files that it names outside its folder, which are read only if given here")
    .action(async (file, paths) => (await import("./commands/files.ts")).files(file, paths));

  topoform
    .command("environment")
    .description("add an environment, such as staging, that can run beside the design")
    .argument("<file>", "a design's file")
    .argument("<key>", "the environment's key")
    .action(async (file, key) => (await import("./commands/environment.ts")).environment(file, key));

  topoform
    .command("duplicate")
    .description("print a copy that can run beside the design: new names, addresses, MACs and VM ids")
    .argument("<file>", FILE)
    .requiredOption("--name <name>", "the copy's name")
    .option("--out <file>", "write it to a new file")
    .option("--beside <files...>", "other designs at the same site, such as earlier copies, to keep clear of")
    .action(async (file, options) => (await import("./commands/duplicate.ts")).duplicate(file, options));

  const forms = {
    json: "as JSON",
    csv: "as CSV",
    ansible: "as an Ansible inventory",
    hosts: "as lines for /etc/hosts",
    ssh: "as an SSH config",
  };
  const inventory = topoform.command("inventory").description("list machines and addresses").argument("<file>", FILE);
  for (const [form, help] of Object.entries(forms)) {
    inventory.addOption(new Option(`--${form}`, help).conflicts(Object.keys(forms).filter((other) => other !== form)));
  }
  inventory
    .addOption(new Option("--netbox <dir>", "as CSV files for NetBox's bulk import").conflicts(Object.keys(forms)))
    .option("--state <file>", "add the DHCP leases and floating IPs in a state; - for standard input")
    .addOption(envOption())
    .addOption(platformOption())
    .action(async (file, options) => (await import("./commands/inventory.ts")).inventory(file, options));

  topoform
    .command("export")
    .description("write the OpenTofu or Pulumi project, and lock the design")
    .argument("<file>", FILE)
    .requiredOption("--out <dir>", "the project's folder")
    .addOption(
      new Option("--to <tool>", "the tool (default: the folder's, else opentofu)").choices([
        "opentofu",
        "pulumi",
        "pulumi-python",
      ]),
    )
    .option("--module", "leave out the provider blocks, for use as a child module (default: as the folder has it)")
    .option("--no-module", "write the provider blocks, though the folder holds a child module")
    .option("--no-lock", "leave the design's file alone")
    .option("--frozen", "fail if anything is left to assign")
    .option("--state <file>", "compare with this state; - reads tofu state pull (default: the folder's, if any)")
    .option("--applied", "the last export has been applied, so stop reporting its losses")
    .option("--no-state", "compare with the last export, though the folder has a state")
    .option("--allow-data-loss", "go ahead though applying the export may destroy a disk, or fail")
    .option("--allow-outage", "go ahead though one apply would take down several machines of a cluster")
    .option("--trust", "export a design from a link without first listing what it runs")
    .option("--force", "replace edited files, printing the lines that are lost")
    .addOption(envOption())
    .addOption(platformOption())
    .action(async (file, options) => (await import("./commands/export.ts")).exportFile(file, options));

  topoform
    .command("apply")
    .description("export, plan, review, confirm and apply, with your own tofu or terraform")
    .argument("<file>", FILE)
    .requiredOption("--out <dir>", "the project's folder")
    .option("--tool <program>", "the program to run (default: tofu, or terraform where that initialised the folder)")
    .option("--yes", "apply without asking; it does not allow data loss")
    .option("--allow-data-loss", "go ahead though the apply may destroy a disk, or fail")
    .option("--allow-outage", "change a cluster's machines all at once")
    .option(
      "--pause <seconds>",
      "how long a cluster's machine gets to come back, if it cannot be reached",
      toSeconds,
      120,
    )
    .option("--frozen", "fail if anything is left to assign")
    .option("--trust", "apply a design from a link without first listing what it runs")
    .option("--force", "replace edited files, printing the lines that are lost")
    .addOption(envOption())
    .action(async (file, options) => (await import("./commands/apply.ts")).apply(file, options));

  topoform
    .command("plan")
    .description("show what the export will create")
    .argument("<file>", FILE)
    .option("--json", "print it as OpenTofu's JSON plan")
    .addOption(envOption())
    .addOption(platformOption())
    .action(async (file, options) => (await import("./commands/plan.ts")).plan(file, options));

  topoform
    .command("diff")
    .description("show what applying a design over another, or over what runs, does")
    .argument("<old>", `a state, or ${FILE}`)
    .argument("<new>", "the design that follows it")
    .option("--json", "print the changes as JSON")
    .addOption(failOnOption())
    .addOption(envOption())
    .action(async (before, after, options) => (await import("./commands/plan.ts")).diff(before, after, options));

  topoform
    .command("review")
    .description("show what a plan of OpenTofu or Terraform really does to each machine and disk")
    .argument("<plan>", "the output of tofu show -json PLANFILE; - for standard input")
    .option("--json", "print the changes as JSON")
    .addOption(new Option("--markdown", "print them as a comment for a pull request").conflicts("json"))
    .option("--allow-data-loss", "exit with 0 though the plan may destroy a disk, or fail")
    .addOption(failOnOption())
    .action(async (plan, options) => (await import("./commands/review.ts")).review(plan, options));

  withRepositoryOptions(topoform.command("import"))
    .option("--no-state", "for a folder: read its .tf files, though it has a state")
    .description("print a design that takes over what runs, or that describes a plan or a configuration")
    .argument(
      "<file>",
      "a state, what the platform prints, a plan, or a folder of Terraform files; - for standard input",
    )
    .option("--name <name>", "the design's name (default: taken from the machines' names)")
    .option("--copy", "describe new machines that can run beside these")
    .option("--into <design>", "add to this design the machines that it lacks")
    .action(async (file, options) => (await import("./commands/import.ts")).importFile(file, options));

  topoform
    .command("share")
    .description("print a link that carries the design")
    .argument("<file>", FILE)
    .option("--base <url>", "the address of the designer", `http://127.0.0.1:${USUAL_PORT}/`)
    .action(async (file, options) => (await import("./commands/share.ts")).share(file, options));

  topoform
    .command("open")
    .description("print the design in a link")
    .argument("<link>", "a share link; - reads it from standard input")
    .action(async (link) => (await import("./commands/share.ts")).open(link));

  return topoform;
}
