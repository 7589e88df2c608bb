import { type ReactNode, useState } from "react";
import { lazyPart } from "../app/feature.ts";
import { Button, type ButtonProps } from "./Button.tsx";
import type { MenuItem } from "./menu-item.ts";

export type { MenuItem };

const loadPopup = () => import("./MenuPopup.tsx");

/** The open part of a menu, for those that have no button. */
export const LazyMenuPopup = lazyPart(loadPopup, "MenuPopup");

/** A button that opens a menu. */
export function Menu({
  label,
  items,
  ...button
}: ButtonProps & { label: ReactNode; items: MenuItem[] | (() => MenuItem[]) }): ReactNode {
  const [opener, setOpener] = useState<HTMLElement | null>(null);
  return (
    <>
      <Button
        {...button}
        aria-haspopup="menu"
        aria-expanded={opener !== null}
        onPointerEnter={() => void loadPopup().catch(() => undefined)}
        onClick={(event) => setOpener(opener ? null : event.currentTarget)}
        onKeyDown={(event) => {
          if (event.key !== "ArrowDown") return;
          event.preventDefault();
          setOpener(event.currentTarget);
        }}
      >
        {label}
      </Button>
      {opener && (
        <LazyMenuPopup
          opener={opener}
          items={typeof items === "function" ? items() : items}
          onClose={() => setOpener(null)}
        />
      )}
    </>
  );
}
