import { openDialog } from "../../store/navigation.ts";
import { receiveText } from "../import/receive.ts";

/** Opens the design that the page's own address carries: in its fragment, or behind `?url=`. */
export async function openAddress(address: string): Promise<void> {
  const { hash, searchParams } = new URL(address);
  const remote = searchParams.get("url");
  if (hash.length > 1 || /^https?:\/\/\S+$/i.test(remote ?? "")) return receiveText(address, "this link");
  const why = "Its ?url= must be a full address, starting with https://.";
  openDialog("open", { failure: { what: "this link", why } });
}
