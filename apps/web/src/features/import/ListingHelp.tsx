import { Copy } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "../../ui/Button.tsx";
import { toast, toastError } from "../../ui/toast.ts";
import { runTask } from "../../worker/run-task.ts";

/** The line that prints a platform's machines, for those who have no state to import. */
export function ListingHelp(): ReactElement {
  const [lines, setLines] = useState<{ title: string; command: string }[]>([]);
  const load = () => runTask<typeof import("./commands.task.ts")>("commands").then(setLines, toastError);
  const copy = (command: string) => navigator.clipboard.writeText(command).then(() => toast("Copied."), toastError);
  return (
    <details className="import-listing" onToggle={load}>
      <summary>Made your machines by hand?</summary>
      <p className="muted">
        Run your platform's line where you manage it, and paste what it prints. It changes nothing.
      </p>
      {lines.map(({ title, command }) => (
        <div key={title}>
          <strong>{title}</strong>
          <IconButton icon={Copy} label={`Copy the line for ${title}`} onClick={() => copy(command)} />
          <code>{command}</code>
        </div>
      ))}
    </details>
  );
}
