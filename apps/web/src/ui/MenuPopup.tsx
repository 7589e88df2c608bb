import { Check } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { Keys } from "./Keys.tsx";
import type { MenuItem } from "./menu-item.ts";

interface MenuPopupProps {
  /** Gets the focus back. The menu hangs from it, unless `at` gives a point of the window. */
  opener: HTMLElement;
  at?: { x: number; y: number };
  items: MenuItem[];
  onClose(): void;
}

/** An open menu. */
export function MenuPopup({ opener, at, items, onClose }: MenuPopupProps): ReactNode {
  const { left, top, width, height } = at ? new DOMRect(at.x, at.y) : opener.getBoundingClientRect();
  // Staying in the opener's landmark or dialog keeps the menu within reach of screen readers and focus traps.
  const home = opener.closest("[role=dialog], header, main, aside, section[aria-label]") ?? document.body;
  return createPortal(
    <DropdownMenu.Root open modal={false} onOpenChange={onClose}>
      <DropdownMenu.Trigger asChild>
        <span aria-hidden="true" style={{ position: "fixed", left, top, width, height, pointerEvents: "none" }} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content
        className="menu"
        aria-labelledby={undefined}
        aria-label={opener.ariaLabel ?? opener.textContent}
        align={!at && left > window.innerWidth / 2 ? "end" : "start"}
        sideOffset={at ? 0 : 5}
        collisionPadding={8}
        loop
        onInteractOutside={(event) => {
          // A click on the menu's own button closes it there.
          if (!at && event.target instanceof Node && opener.contains(event.target)) event.preventDefault();
        }}
        onCloseAutoFocus={(event) => {
          event.preventDefault();
          if (document.activeElement === document.body) opener.focus();
        }}
      >
        {items.map((item, index) =>
          item === "separator" ? (
            <DropdownMenu.Separator key={index} className="menu-separator" />
          ) : (
            <DropdownMenu.Item
              key={item.label}
              className={item.danger ? "menu-item danger" : "menu-item"}
              disabled={item.disabled}
              {...(item.checked === undefined ? {} : { role: "menuitemradio", "aria-checked": item.checked })}
              onSelect={() => {
                opener.focus();
                item.onSelect();
              }}
            >
              <span>
                {item.label}
                {item.hint && <small>{item.hint}</small>}
              </span>
              {item.keys && <Keys keys={item.keys} />}
              {item.checked && <Check size={14} />}
            </DropdownMenu.Item>
          ),
        )}
      </DropdownMenu.Content>
    </DropdownMenu.Root>,
    home,
  );
}
