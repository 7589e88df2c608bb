import { type Matcher, RE2JS } from "re2js";
import { list, text } from "../values/access.ts";
import { checkWeight, Fault, Mapping, Sequence, type Value } from "../values/value.ts";
import type { Functions } from "./function.ts";
import { joined } from "./strings.ts";

// RE2 is OpenTofu's dialect, and unlike RegExp no pattern can make it hang.

/** A loop mostly uses one pattern many times. */
let last: RE2JS | undefined;

function compile(pattern: string): RE2JS {
  try {
    if (last?.pattern() !== pattern) last = RE2JS.compile(pattern);
    return last;
  } catch {
    throw new Fault("This is not a regular expression");
  }
}

/** What `take` makes of each match. As in Go, an empty match right after another does not count. */
function eachMatch<T>(
  pattern: string,
  value: string,
  take: (match: Matcher) => T,
  most = Number.POSITIVE_INFINITY,
): T[] {
  const match = compile(pattern).matcher(value);
  const taken: T[] = [];
  for (let end = -1; taken.length < most && match.find(); end = match.end()) {
    if (match.end() !== end) taken.push(take(match));
  }
  return taken;
}

function captures(match: Matcher): Value {
  const named = Object.entries(match.getNamedGroups());
  if (named.length > 0) return new Mapping("object", named);
  const groups = Array.from({ length: match.groupCount() }, (_, at) => match.group(at + 1));
  return groups.length > 0 ? new Sequence("tuple", groups) : match.group();
}

/** Fills in `$1`, `${1}` and `$name`. A group that is not there gives nothing. */
function expand(replacement: string, match: Matcher): string {
  return replacement.replace(/\$(?:\$|\{(\w+)\}|(\w+))/g, (_, braced?: string, bare?: string) => {
    const name = braced ?? bare;
    if (name === undefined) return "$";
    if (/^\d+$/.test(name)) return Number(name) <= match.groupCount() ? (match.group(Number(name)) ?? "") : "";
    return new Map(Object.entries(match.getNamedGroups())).get(name) ?? "";
  });
}

export const patterns: Functions = {
  regexall: (pattern, value) => list(eachMatch(text(pattern), text(value), captures)),
  regex(pattern, value) {
    const [first] = eachMatch(text(pattern), text(value), captures, 1);
    if (first === undefined) throw new Fault("The pattern does not match");
    return first;
  },
  replace(value, sought, replacement) {
    const [whole, part, instead] = [text(value), text(sought), text(replacement)];
    if (!/^\/.*\/$/s.test(part)) return joined(part === "" ? ["", ...whole, ""] : whole.split(part), instead);
    let [at, length] = [0, 0];
    const pieces = eachMatch(part.slice(1, -1), whole, (match) => {
      const piece = whole.slice(at, match.start()) + expand(instead, match);
      at = match.end();
      length = checkWeight(length + piece.length);
      return piece;
    });
    return pieces.join("") + whole.slice(at);
  },
};
