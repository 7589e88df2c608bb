import { settled } from "../../store/document.ts";
import { useStore } from "../../store/store.ts";

/** The open design's name, made safe to start a file name with. */
export function fileStem(name = useStore.getState().analysis?.topology.name ?? ""): string {
  return (
    name
      .replace(/[^\p{L}\p{N}._-]+/gu, "-")
      .replace(/^[.-]+|[.-]+$/g, "")
      .slice(0, 80) || "design"
  );
}

/** Hands a file to the browser's downloads. */
export function saveFile(name: string, content: string | Uint8Array | Blob, type = "text/plain"): void {
  const part = content instanceof Uint8Array ? new Uint8Array(content) : content;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([part], { type }));
  link.download = name;
  link.click();
  // Safari reads the blob only after asking the user where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Downloads a design's text exactly as it stands. */
export function saveDesignText(text: string, name?: string): void {
  saveFile(`${fileStem(name)}.topoform.yaml`, text, "application/yaml");
}

/** Downloads the open design, with the edits that are still on their way. It works even if the worker has failed. */
export async function saveDesignFile(): Promise<void> {
  await settled().catch(() => undefined);
  saveDesignText(useStore.getState().text);
}
