import { escapeUTF8 } from "entities/escape";

type Attributes = Record<string, string | number | undefined>;

/** Markup. A plain string is always text, so users' words cannot become elements. */
export interface Xml {
  markup: string;
}

export type Content = Xml | string | false | null | Content[];

/** What XML cannot hold even when escaped. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function escaped(text: string): string {
  return escapeUTF8(text.replace(FORBIDDEN, "\ufffd"));
}

function written(content: Content): string {
  if (Array.isArray(content)) return content.map(written).join("");
  return typeof content === "string" ? escaped(content) : content ? content.markup : "";
}

/** One element. */
export function element(name: string, attributes: Attributes, ...content: Content[]): Xml {
  const stated = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escaped(String(value))}"`,
  );
  const inside = written(content);
  return { markup: `<${name}${stated.join("")}${inside ? `>${inside}</${name}>` : "/>"}` };
}
