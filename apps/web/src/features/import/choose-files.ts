/** Shows the browser's file picker. Resolves to no files when it is cancelled. */
export function chooseFiles({ folder = false } = {}): Promise<File[]> {
  const input = document.createElement("input");
  input.type = "file";
  input.webkitdirectory = folder;
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve([...(input.files ?? [])]));
    input.addEventListener("cancel", () => resolve([]));
    input.click();
  });
}
