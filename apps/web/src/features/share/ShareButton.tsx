import type { ReactElement } from "react";
import { openDialog } from "../../store/navigation.ts";
import { Button } from "../../ui/Button.tsx";

/** The header's Share. */
export function ShareButton(): ReactElement {
  return <Button onClick={() => openDialog("share")}>Share</Button>;
}
