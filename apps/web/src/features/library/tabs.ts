import { useSession } from "./session.ts";

const channel = new BroadcastChannel("topoform.library");

function bumpRevision(): void {
  useSession.setState(({ revision }) => ({ revision: revision + 1 }));
}

/** Tells this tab's lists, and every other tab, that a stored design changed. */
export function announce(id: string): void {
  bumpRevision();
  channel.postMessage(id);
}

/** Calls back with the id of each design that another tab changes. */
export function onOtherTab(changed: (id: string) => void): void {
  channel.addEventListener("message", (event: MessageEvent<string>) => {
    bumpRevision();
    changed(event.data);
  });
}
