import type { Card, Frame, Rail, Scene, Wire } from "../canvas/scene/scene.ts";
import type { Palette } from "./palette.ts";
import { type Content, element } from "./xml.ts";

const MARGIN = 32;
const PADDING = 14;
/** A character's width as a share of the font size: generous, as a picture cannot measure text. */
const CHARACTER = 0.54;
const BOLD_CHARACTER = 0.58;
const CAVEAT_LINE = 20;
const CAVEAT_WIDTH = 560;

export interface Look {
  palette: Palette;
  /** A `data:` address of the font, to embed. */
  font?: string;
}

export interface Picture {
  svg: string;
  width: number;
  height: number;
}

type Paint = (token: string) => string;

const LEAST_FONT = 10;

/** Text within a width: smaller if need be, and then on two lines. Nothing is cut. */
function fitted(
  text: string,
  width: number,
  style: { x: number; y: number; size: number; fill: string; weight?: number },
): Content {
  const { x, y, size, fill, weight } = style;
  const characters = [...text];
  const sizeFor = (count: number): number => Math.min(size, width / (count * (weight ? BOLD_CHARACTER : CHARACTER)));
  const middle = Math.ceil(characters.length / 2);
  const half = characters[middle] === "-" ? middle + 1 : middle;
  const lines =
    sizeFor(characters.length) >= LEAST_FONT ? [characters] : [characters.slice(0, half), characters.slice(half)];
  const font = Math.floor(Math.min(sizeFor(lines[0]?.length ?? 1), lines.length > 1 ? 11 : size) * 10) / 10;
  return lines.map((line, at) =>
    element(
      "text",
      { x, y: y + (at - (lines.length - 1) * 0.7) * font, "font-size": font, "font-weight": weight, fill },
      line.join(""),
    ),
  );
}

/** Words on lines of at most so many characters. */
function wrapped(text: string, most: number): string[] {
  return text.match(new RegExp(`\\S.{0,${most}}(?=\\s|$)|\\S{1,${most}}`, "g")) ?? [];
}

function label(x: number, y: number, name: string, color: string, detail: string, paint: Paint): Content {
  return element(
    "text",
    { x, y, "font-size": 12, fill: color },
    element("tspan", { "font-weight": 650 }, name),
    element("tspan", { dx: 5, "font-size": 11, fill: paint("var(--text-muted)") }, detail),
  );
}

function drawFrame({ x, y, width, height, facts }: Frame, paint: Paint): Content {
  const stroke = paint("var(--text-muted)");
  return [
    element("rect", { x, y, width, height, rx: 14, fill: "none", stroke, opacity: 0.6, "stroke-dasharray": "5 4" }),
    label(x + 16, y + 22, facts.key, paint("var(--text)"), facts.detail, paint),
  ];
}

function drawRail({ x, y, width, facts }: Rail, paint: Paint): Content {
  const fill = paint(facts.color);
  return [
    element("rect", { x, y: y - 3, width, height: 6, rx: 3, fill }),
    label(x, y - 10, facts.key, fill, facts.detail, paint),
  ];
}

function drawWire({ x, from, to, color, port }: Wire, paint: Paint): Content {
  if (to === null) return null;
  const stroke = paint(color);
  const dashes = port.partial ? "4 3" : undefined;
  const boot = { x: x - 7, y: from + Math.sign(to - from) * 46, "text-anchor": "end", "font-weight": 650 };
  return [
    element("path", { d: `M${x} ${from}V${to}`, stroke, "stroke-width": 1.75, "stroke-dasharray": dashes }),
    element("circle", { cx: x, cy: to, r: 6, fill: paint("var(--bg)"), stroke, "stroke-width": 2 }),
    port.boot && element("text", { ...boot, "font-size": 10, fill: stroke }, "PXE"),
  ];
}

function drawPort({ x, from, color, port }: Wire, paint: Paint): Content {
  const number = { x, y: from + 3.5, "text-anchor": "middle", "font-size": 10, fill: paint("var(--on-net)") };
  return [
    element("rect", { x: x - 8, y: from - 8, width: 16, height: 16, rx: 4, fill: paint(color) }),
    element("text", number, String(port.number)),
  ];
}

function drawCard({ width, height, facts, wires }: Card, paint: Paint): Content {
  const sheet = (layer: number) =>
    element("rect", {
      x: layer * 4,
      y: layer * -4,
      width,
      height,
      rx: 10,
      fill: paint("var(--bg)"),
      stroke: paint("var(--border-strong)"),
    });
  const room = width - 2 * PADDING;
  const line = (y: number, text: string, token: string) =>
    fitted(text, room, { x: PADDING, y, size: 12.5, fill: paint(token) });
  const count = `× ${facts.count}`;
  const pill = facts.count === 1 ? 0 : 16 + count.length * 7;
  const title = { x: PADDING, y: 28, size: 14, weight: 650, fill: paint("var(--text)") };
  const counted = { "text-anchor": "middle", "font-size": 12, "font-weight": 650, fill: paint("var(--text)") };
  return [
    [2, 1, 0].filter((layer) => layer < Math.max(facts.count, 1)).map(sheet),
    fitted(facts.key, room - pill, title),
    pill > 0 && [
      element("rect", {
        x: width - 12 - pill,
        y: 12,
        width: pill,
        height: 22,
        rx: 11,
        fill: paint("var(--bg-subtle)"),
      }),
      element("text", { x: width - 12 - pill / 2, y: 27, ...counted }, count),
    ],
    line(49, facts.size, "var(--text)"),
    line(68, facts.storage, "var(--text-muted)"),
    facts.role !== "" && line(87, facts.role, "var(--text-muted)"),
    wires.map((wire) => drawPort(wire, paint)),
  ];
}

/** The canvas's drawing as an SVG file that needs nothing else. */
export function drawSvg(
  { cards, rails, frames, bounds }: Scene,
  title: string,
  { palette, font }: Look,
  caveat: string[] = [],
): Picture {
  const paint: Paint = (token) => palette[token] ?? "gray";
  const at = ({ x, y }: Card, content: Content) => element("g", { transform: `translate(${x} ${y})` }, content);
  const width = Math.max(bounds.width, caveat.length > 0 ? CAVEAT_WIDTH : 0) + 2 * MARGIN;
  const warning = caveat.flatMap((text) => wrapped(text, Math.floor((width - 2 * MARGIN) / (13 * CHARACTER))));
  const above = warning.length > 0 ? warning.length * CAVEAT_LINE + MARGIN / 2 : 0;
  const [x, y, height] = [bounds.x - MARGIN, bounds.y - MARGIN - above, bounds.height + 2 * MARGIN + above];
  const parts = [
    element("title", {}, title),
    font ? element("style", {}, `@font-face{font-family:Inter;font-weight:100 900;src:url(${font})}`) : null,
    element("rect", { x, y, width, height, fill: paint("var(--bg-canvas)") }),
    ...warning.map((line, row) =>
      element(
        "text",
        { x: bounds.x, y: y + MARGIN + row * CAVEAT_LINE, "font-size": 13, fill: paint("var(--error)") },
        line,
      ),
    ),
    ...frames.map((frame) => drawFrame(frame, paint)),
    ...rails.map((rail) => drawRail(rail, paint)),
    ...cards.map((card) =>
      at(
        card,
        card.wires.map((wire) => drawWire(wire, paint)),
      ),
    ),
    ...cards.map((card) => at(card, drawCard(card, paint))),
  ];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `${x} ${y} ${width} ${height}`,
    width,
    height,
    role: "img",
    "font-family": "Inter, system-ui, sans-serif",
  };
  return { svg: `${element("svg", root, ...parts.map((part) => part && ["\n", part])).markup}\n`, width, height };
}
