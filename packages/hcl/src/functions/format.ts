import { flag, list, number, text, whole } from "../values/access.ts";
import { plain } from "../values/hidden.ts";
import { checkWeight, Fault, Sequence, type Value } from "../values/value.ts";
import { jsonText } from "./encoding.ts";
import type { Functions } from "./function.ts";
import { characters } from "./strings.ts";

const VERB = /%([-+ 0#]*)(\d*)(?:\.(\d+))?(?:\[(\d+)\])?(.?)/gs;
const BASES: Record<string, number> = { b: 2, o: 8, d: 10, x: 16, X: 16 };

function digits(verb: string, size: number, precision: number | undefined): string {
  const base = BASES[verb];
  if (base)
    return whole(size)
      .toString(base)
      .padStart(precision ?? 0, "0");
  const places = Math.min(precision ?? 6, 100);
  if (verb === "f") {
    // A value exactly halfway goes to the even digit.
    const scaled = size * 10 ** places;
    const isTie = Number.isInteger(size * 2 ** (places + 1)) && scaled % 1 === 0.5;
    return (isTie && Math.floor(scaled) % 2 === 0 ? Math.floor(scaled) / 10 ** places : size).toFixed(places);
  }
  return verb === "g" ? String(size) : size.toExponential(places).replace(/e([+-])(\d)$/, "e$10$2");
}

function formatted(value: Value, flags: string, width: number, precision: number | undefined, verb: string): string {
  const pad = (body: string, sign = ""): string => {
    const room = Math.max(0, checkWeight(width) - sign.length - characters(body).length);
    if (flags.includes("-")) return sign + body + " ".repeat(room);
    return flags.includes("0") ? sign + "0".repeat(room) + body : " ".repeat(room) + sign + body;
  };
  if (verb === "v") return pad(typeof plain(value) === "object" || flags.includes("#") ? jsonText(value) : text(value));
  if (verb === "t") return String(flag(value));
  if (verb === "s" || verb === "q") {
    const cut = precision ? characters(text(value)).slice(0, precision).join("") : text(value);
    return pad(verb === "q" ? jsonText(cut) : cut);
  }
  if (!/^[bodxXeEfg]$/.test(verb)) throw new Fault("The format has a verb that is not known");
  const body = digits(verb, Math.abs(number(value)), precision && checkWeight(precision));
  const sign = number(value) < 0 ? "-" : (/\+/.exec(flags) ?? / /.exec(flags) ?? [""])[0];
  return pad(verb === "X" || verb === "E" ? body.toUpperCase() : body, sign);
}

function format(pattern: Value, ...args: Value[]): string {
  let [next, used, length] = [0, 0, 0];
  const result = text(pattern).replace(VERB, (_, flags, width, precision, index, verb) => {
    if (verb === "%") return "%";
    next = index ? Number(index) : next + 1;
    used = Math.max(used, next);
    const value = args[next - 1];
    if (value === undefined) throw new Fault("The format needs more arguments");
    const piece = formatted(value, flags, Number(width), precision && Number(precision), verb);
    length = checkWeight(length + piece.length);
    return piece;
  });
  if (used < args.length) throw new Fault("The format has too many arguments");
  return result;
}

export const formats: Functions = {
  format,
  formatlist(pattern, ...args) {
    const columns = args.map(plain);
    const [length = 1, ...others] = columns.flatMap((each) => (each instanceof Sequence ? each.items.length : []));
    if (others.some((other) => other !== length)) throw new Fault("The lists differ in length");
    const row = (at: number): Value[] =>
      columns.map((each) => (each instanceof Sequence ? (each.items[at] ?? null) : each));
    let total = 0;
    return list(
      Array.from({ length }, (_, at) => {
        const line = format(pattern, ...row(at));
        total = checkWeight(total + line.length);
        return line;
      }),
    );
  },
};
