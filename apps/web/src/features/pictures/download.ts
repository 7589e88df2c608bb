import inter from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url";
import { settled } from "../../store/document.ts";
import { showProgress } from "../../store/progress.ts";
import { runTask } from "../../worker/run-task.ts";
import { fileStem, saveFile } from "../library/save-file.ts";
import { currentPalette } from "./palette.ts";
import type { Picture } from "./svg.ts";

/** What desktop browsers hold in one canvas. */
const MAX_SIDE = 16_384;
const MAX_PIXELS = 120_000_000;
/** Up to this many, a picture is drawn at twice its size. */
const FINE_PIXELS = 16_000_000;
/** Below this, a card's smaller lines cannot be read. */
const LEAST_SCALE = 0.7;

async function embeddedFont(): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(inter)).arrayBuffer());
  return `data:font/woff2;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

async function rasterise({ svg, width, height }: Picture): Promise<Blob> {
  const fitting = (pixels: number): number => Math.sqrt(pixels / (width * height));
  const wanted = Math.min(2, Math.max(1, fitting(FINE_PIXELS)));
  const scale = Math.min(wanted, MAX_SIDE / Math.max(width, height), fitting(MAX_PIXELS));
  if (scale < LEAST_SCALE) throw new Error("This drawing is too large for a PNG that can be read. Download the SVG.");
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}

/** Downloads the canvas's drawing in the theme on show: alone, or in a report. */
export function downloadPicture(form: "svg" | "png" | "report"): Promise<void> {
  return showProgress("Drawing the picture", async () => {
    const { text, analysis } = await settled();
    const stem = fileStem();
    const look = { palette: currentPalette(), font: await embeddedFont().catch(() => undefined) };
    if (form === "report") {
      const packed = await runTask<typeof import("./report.task.ts")>(
        "report",
        text,
        look,
        `${stem}-report`,
        analysis.environment,
      );
      return saveFile(`${stem}-report.zip`, packed, "application/zip");
    }
    const picture = await runTask<typeof import("./picture.task.ts")>("picture", text, look, analysis.environment);
    if (form === "svg") saveFile(`${stem}.svg`, picture.svg, "image/svg+xml");
    else saveFile(`${stem}.png`, await rasterise(picture), "image/png");
  });
}
