import { findPrivateKey } from "@topoform/model";
import { evaluate } from "../evaluate/evaluate.ts";
import type { World } from "../evaluate/scope.ts";
import { type Place, RepositoryError, type Source } from "../place.ts";
import { cleanParts, inside, type Repository } from "../repository.ts";
import { parseTemplate } from "../syntax/parse.ts";
import type { Expression } from "../syntax/tree.ts";
import { mapping, set, text } from "../values/access.ts";
import { attempt, hide, SECRET_NAME } from "../values/hidden.ts";
import { Fault, Unknown, type Value } from "../values/value.ts";
import { encoding } from "./encoding.ts";
import type { Functions } from "./function.ts";

/** Starts a path that depends on the computer. A file can be found by it, but it is no value for a design. */
export const ELSEWHERE = "/\u{10FFFD}";

/** Where the configuration runs. */
export interface Setting {
  repository: Repository;
  /** The root module's folder, where relative paths start. */
  folder: string;
  /** The repository's absolute path. */
  root: string;
  answers: ReadonlyMap<string, string>;
}

const GLOB: Record<string, string> = {
  "**/": "(?:[^/]+/)*",
  "**": ".*",
  "*": "[^/]*",
  "?": "[^/]",
  "{": "(?:",
  "}": ")",
  ",": "|",
};

/** The functions of files, paths and templates. */
export class FileFunctions {
  /** The call that is being made. */
  private place: Place = { source: { path: "", text: "" }, offset: 0 };
  private readonly templates = new Map<string, Expression>();
  private readonly setting: Setting;
  private readonly world: World;

  constructor(setting: Setting, world: World) {
    this.setting = setting;
    this.world = world;
  }

  private readonly functions: Functions = {
    abspath: (path) => this.absolute(text(path)),
    pathexpand: (path) => text(path).replace(/^~/, `${ELSEWHERE}~`),
    basename: (path) => text(path).split("/").findLast(Boolean) ?? (text(path) ? "/" : "."),
    dirname(path) {
      const parts = cleanParts(text(path).slice(0, text(path).lastIndexOf("/") + 1)).join("/");
      return text(path).startsWith("/") ? `/${parts}` : parts || ".";
    },
    file: (path) => this.withFile(path, (source) => source.text),
    filebase64: (path) => this.withFile(path, (source) => encoding.base64encode?.(source.text) ?? null),
    fileexists: (path) => {
      const found = this.resolve(text(path));
      return found === undefined
        ? this.withFile(path, () => true)
        : this.setting.repository.files.read(found, 0) !== undefined;
    },
    fileset: (path, pattern) => this.matching(text(path), text(pattern)),
    templatefile: (path, names) => this.withFile(path, (source) => this.render(source, names)),
    templatestring: (template, names) =>
      this.render({ path: this.place.source.path, text: text(template) }, names, this.place),
  };

  /** The function of a name, for a call at a place. */
  get(name: string, place: Place): Functions[string] | undefined {
    this.place = place;
    return Object.hasOwn(this.functions, name) ? this.functions[name] : undefined;
  }

  absolute(path: string): string {
    const { root, folder } = this.setting;
    return `/${cleanParts(...(path.startsWith("/") ? [] : [root, folder]), path).join("/")}`;
  }

  private resolve(path: string): string | undefined {
    const { root, folder } = this.setting;
    const start = `${this.absolute(root)}/`.replace("//", "/");
    return `${path}/`.startsWith(start) ? inside("", path.slice(start.length)) : inside(folder, path);
  }

  private missing(name: string, isOutside: boolean): Unknown {
    const message = `The file ${name} is ${isOutside ? "outside the repository, so it is not read" : "not in the repository"}`;
    const secret = SECRET_NAME.test(name) || /(?:\.pem|\.key|\bid_\w+)$/.test(name);
    return new Unknown([{ ...this.place, kind: "file", name: `file:${name}`, message, secret }]);
  }

  private withFile(path: Value, use: (source: Source) => Value): Value {
    const found = this.resolve(text(path));
    const name = found ?? text(path).replace(ELSEWHERE, "");
    const answer = this.setting.answers.get(`file:${name}`);
    const source = answer === undefined ? found && this.setting.repository.read(found) : { path: name, text: answer };
    if (!source) return this.missing(name, found === undefined);
    this.world.spend(source.text.length >> 4);
    const isSecret = SECRET_NAME.test(name.replace(/\.\w+$/, "")) || findPrivateKey(source.text) >= 0;
    return isSecret ? hide(use(source)) : use(source);
  }

  private matching(folder: string, pattern: string): Value {
    const literal = /^(?:[^*?{[]*\/)?/.exec(pattern)?.[0] ?? "";
    const start = this.resolve(`${folder}/${literal}`);
    if (start === undefined) return this.missing(folder.replace(ELSEWHERE, ""), true);
    const glob = pattern.slice(literal.length);
    // Each wildcard multiplies what a failing match tries.
    if (glob.split(/\*+|\{/).length > 5) throw new Fault("The pattern has over four wildcards");
    const source = glob.replace(/\*\*\/?|[*?{},]|[.+^$()|\\]/g, (sign) => GLOB[sign] ?? `\\${sign}`);
    const paths = [...this.setting.repository.walk(start)].map((path) => path.slice(start.length + (start ? 1 : 0)));
    this.world.spend(1000 * paths.length);
    let wanted: RegExp;
    try {
      wanted = new RegExp(`^${source}$`);
    } catch {
      throw new Fault("This is not a pattern of file names");
    }
    return set(paths.filter((path) => wanted.test(path)).map((path) => cleanParts(literal, path).join("/")));
  }

  /** A template that is no file has no lines of its own, so its faults are given the place of the `call`. */
  private render(source: Source, names: Value, call?: Place): Value {
    return attempt([names], (open) => {
      const known = mapping(open);
      try {
        const template = this.templates.get(source.text) ?? parseTemplate(source);
        this.templates.set(source.text, template);
        return evaluate(template, { world: this.world, lookup: (name) => known.get(name) });
      } catch (error) {
        if (error instanceof RepositoryError && error.rule === "syntax") {
          throw new Fault(`In ${call ? "the template" : source.path}, line ${error.location?.line}: ${error.message}`);
        }
        throw error instanceof Fault && call ? new Fault(error.message) : error;
      }
    });
  }
}
