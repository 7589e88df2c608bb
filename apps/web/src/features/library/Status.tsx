import type { ReactElement } from "react";
import { openDialog } from "../../store/navigation.ts";
import type { Keeping } from "../../store/open-document.ts";
import { useStore } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";
import { toastError } from "../../ui/toast.ts";
import { tab } from "./page.ts";
import { saveDesignFile } from "./save-file.ts";
import "./library.css";

function statusOf({ browser, file, deleted }: Keeping): { state: "saved" | "saving" | "failed"; words: string } {
  const { state } = file?.save ?? browser;
  if (state === "saving") return { state, words: "Saving…" };
  if (state !== "saved") return { state: "failed", words: file ? `Not saved to ${file.name}` : "Not saved" };
  if (file) return { state, words: `Saved to ${file.name}` };
  if (deleted) return { state: "failed", words: deleted === "to the bin" ? "In the bin" : "Deleted" };
  return { state, words: "Saved in this browser" };
}

/** The header's word on whether the design is safe. It opens the versions. */
export function SaveStatus(): ReactElement {
  const { state, words } = statusOf(useStore(({ keeping }) => keeping));
  return (
    <button
      type="button"
      className="library-status"
      data-state={state}
      title="Show versions"
      onClick={() => openDialog("versions")}
    >
      {words}
    </button>
  );
}

interface NoticeProps {
  title: string;
  /** The last is the one to prefer. */
  actions: Record<string, () => unknown>;
  children: string;
}

function Notice({ title, actions, children }: NoticeProps): ReactElement {
  return (
    <div className="library-banner" data-tone="error" role="alert">
      <p>
        <strong>{title}</strong> {children}
      </p>
      {Object.entries(actions).map(([label, run], at, all) => (
        <Button
          key={label}
          size="small"
          variant={at === all.length - 1 ? "primary" : "default"}
          onClick={() => Promise.resolve(run()).catch(toastError)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

/** Says at once when edits are not reaching the place where they are kept, and offers a way on. */
export function SaveBanner(): ReactElement | null {
  const { browser, file, deleted } = useStore(({ keeping }) => keeping);
  const download = { "Download the design file": saveDesignFile };
  const meanwhile =
    browser.state === "failed" ? "Download the design to keep your edits." : "This browser keeps your edits meanwhile.";
  if (file?.save.state === "conflict") {
    return (
      <Notice
        title={`${file.name} has changed on disk.`}
        actions={{ "Compare and choose": () => openDialog("conflict") }}
      >
        You changed the same part here, so nothing is written until you choose.
      </Notice>
    );
  }
  if (file?.save.state === "replaced") {
    const actions = { ...download, "Open the served file": () => tab.openServed() };
    return (
      <Notice title={`Your edits are not being saved to ${file.name}.`} actions={actions}>
        {`This address now serves ${file.save.by}. ${meanwhile}`}
      </Notice>
    );
  }
  if (file?.save.state === "failed") {
    const actions = { ...download, "Try again": () => tab.design?.file?.sync({ recreate: true }) };
    return (
      <Notice title={`Your edits are not being saved to ${file.name}.`} actions={actions}>
        {`${file.save.reason} ${meanwhile}`}
      </Notice>
    );
  }
  if (!file && browser.state === "failed") {
    return (
      <Notice title="Your edits are not being saved." actions={{ "Try again": () => tab.design?.sync(), ...download }}>
        {`${browser.reason} ${meanwhile}`}
      </Notice>
    );
  }
  if (!deleted) return null;
  return (
    <Notice title="This design was deleted." actions={{ "Keep it": () => tab.design?.undelete() }}>
      {deleted === "to the bin"
        ? "It is in the bin, with its versions."
        : "Its versions are gone, and only this tab still has its text."}
    </Notice>
  );
}

/** Names the long work under way. It fades in late, so that quick work shows nothing. */
export function Progress(): ReactElement | null {
  const label = useStore(({ working }) => working.at(-1));
  if (!label) return null;
  return (
    <div className="library-progress" role="status">
      {label}…
      <span className="library-bar" role="progressbar" aria-label={label} />
    </div>
  );
}
