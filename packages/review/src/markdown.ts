import { code, EFFECTS, isHazard } from "@topoform/exporters/costs";
import type { Review } from "./review.ts";
import type { ReviewedChange } from "./things.ts";

/** GitHub refuses a comment of more than 65,536 characters. The rest is left for the summary, and for a heading of yours. */
const MOST_CHARACTERS = 60_000;
const MOST_REASONS = 20;

const PLAIN_WORD = /^\(?([A-Za-z]+('s)?|\d+(\.\d+)?|→)[,.:;)]*$/;

function literal(text: string): string {
  return code(text.replace(/\p{Cc}/gu, " ").slice(0, 500));
}

/** Only code is safe from mentions, links and emoji, so every word but a plain one is code, as is a closing command. */
function sentence(text: string): string {
  const [, words = text, command] = /^(.*?\brun) ((?:qm|pct|pveum|virsh|openstack|tofu|\[) [^;]*)$/s.exec(text) ?? [];
  const shown = words.slice(0, 1000).split(/\s+/).filter(Boolean);
  const safe = shown.map((word, position) => {
    if (PLAIN_WORD.test(word) && (position > 0 || !/^\d/.test(word))) return word;
    const [, body = word, stop = ""] = /^(.+?)([,.:;]?)$/.exec(word) ?? [];
    return literal(body) + stop;
  });
  return [...safe, ...(command ? [literal(command)] : [])].join(" ");
}

function item(change: ReviewedChange): string {
  const { effect, kind, name, reasons, lostDisks, warnings } = change;
  const lost = lostDisks.slice(0, MOST_REASONS).map(literal).join(", ");
  const lines = [...(lost ? [`loses ${lost}`] : []), ...[...reasons, ...warnings].slice(0, MOST_REASONS).map(sentence)];
  const head = `- ${isHazard(change) ? `**${effect}**` : effect}: ${kind} ${kind === "plan" ? name : literal(name)}`;
  return [head, ...(effect === "create" ? [] : lines.map((line) => `  - ${line}`))].join("\n");
}

/** A review as a comment for a pull request: the worst changes first, and as many as fit. */
export function reviewMarkdown({ changes, notes }: Review): string {
  const byEffect = EFFECTS.toReversed().map((effect) => changes.filter((change) => change.effect === effect));
  const counts = byEffect.flatMap((alike) => (alike[0] ? `${alike.length} ${alike[0].effect}` : []));
  const items: string[] = [];
  let size = 0;
  for (const change of byEffect.flat()) {
    const text = item(change);
    size += text.length + 1;
    if (size > MOST_CHARACTERS) break;
    items.push(text);
  }
  const left = changes.length - items.length;
  const rest = left > 0 ? `${left} more did not fit. \`topoform review\` without \`--markdown\` lists them all.` : "";
  const blocks = [`### Plan review: ${counts.join(", ") || "no changes"}`, items.join("\n"), rest, ...notes];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
