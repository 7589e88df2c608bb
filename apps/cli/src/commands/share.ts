import { existsSync } from "node:fs";
import { analyse, decodeText, encodeLink, LIMITS } from "@topoform/model";
import { readBytes } from "../bytes.ts";
import { Failure, USAGE } from "../failure.ts";
import { openLink, readInput } from "../input.ts";
import { stopAtErrors } from "../problems.ts";
import { print, tell } from "../terminal.ts";

/** Past this, some chat and mail programs cut a link. */
const SAFE_LENGTH = 2000;

const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const ONLY_HERE =
  "This link opens only on a computer where topoform serve is running. Others can paste it into any Topoform, or give it to topoform open. For a link that they can click, give a hosted designer's address with --base.";

/** `topoform share`. A design with errors still gets its link, so that one can ask for help, unless it holds a secret. */
export async function share(source: string, { base }: { base: string }): Promise<void> {
  if (!/^https?:\/\//i.test(base) || !URL.canParse(base)) {
    throw new Failure(USAGE, `--base needs the designer's address, such as https://example.org/topoform/, not ${base}`);
  }
  const input = await readInput(source);
  const { problems } = analyse(input.text);
  const errors = problems.filter(({ severity }) => severity === "error");
  // Text that cannot be read cannot be searched for secrets.
  if (!errors.some(({ rule }) => ["secret-in-design", "limit-exceeded", "syntax"].includes(rule))) {
    const url = new URL(base);
    url.hash = encodeLink(input.text);
    print(`${url.href}\n`);
    if (LOOPBACK.test(url.hostname)) tell(ONLY_HERE, "warning");
    if (url.href.length > SAFE_LENGTH)
      tell(`The link has ${url.href.length} characters, and some programs cut it. The file is safer.`, "note");
  }
  stopAtErrors(input, errors);
}

/** `topoform open`. A link that is too long for a command line may come from a file or standard input. */
export async function open(source: string): Promise<void> {
  const isStored = source === "-" || existsSync(source);
  print(openLink(isStored ? decodeText((await readBytes(source, 2 * LIMITS.bytes)).bytes) : source));
}
