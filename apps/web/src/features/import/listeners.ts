import "./drop.css";

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes("Files") ?? false;
}

function showDropZone(shown: boolean): void {
  document.body.toggleAttribute("data-file-over", shown);
}

function hovered(event: DragEvent): void {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  event.stopPropagation();
  showDropZone(true);
}

function dropped(event: DragEvent): void {
  showDropZone(false);
  if (!event.dataTransfer || !carriesFiles(event)) return;
  event.preventDefault();
  event.stopPropagation();
  // The browser empties the transfer as soon as this handler returns.
  const entries = Array.from(event.dataTransfer.items, (item) => item.webkitGetAsEntry());
  const files = [...event.dataTransfer.files];
  void import("./receive.ts").then((module) => module.receiveDrop(entries, files));
}

function pasted(event: ClipboardEvent): void {
  const { target, clipboardData } = event;
  if (target instanceof Element && target.closest("input, textarea, [contenteditable]")) return;
  const files = [...(clipboardData?.files ?? [])];
  const text = clipboardData?.getData("text/plain") ?? "";
  if (files.length === 0 && text.trim() === "") return;
  // Waiting lets the canvas claim its own copied items, whichever listener came first.
  setTimeout(async () => {
    if (event.defaultPrevented) return;
    const { receiveFiles, receivePaste } = await import("./receive.ts");
    await (files.length > 0 ? receiveFiles(files) : receivePaste(text));
  });
}

/** Opens whatever is dropped on the page, or pasted outside a field. */
export function listenForArrivals(): void {
  // The last of these two decides whether the page gets a drop, or the browser opens the file itself.
  window.addEventListener("dragenter", hovered, true);
  window.addEventListener("dragover", hovered, true);
  window.addEventListener("dragleave", (event) => event.relatedTarget === null && showDropZone(false), true);
  window.addEventListener("drop", dropped, true);
  window.addEventListener("paste", pasted);
}
