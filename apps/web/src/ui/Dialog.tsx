import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useState } from "react";
import { closeDialog } from "../store/navigation.ts";
import { Button, IconButton } from "./Button.tsx";

export interface DialogProps {
  title: ReactNode;
  description?: ReactNode;
  /** The label of a button that only closes it, ahead of the footer's others. */
  cancel?: string;
  footer?: ReactNode;
  wide?: boolean;
  className?: string;
  onClose?(): void;
  children?: ReactNode;
}

/** A modal dialog, open for as long as it is mounted. It brings Radix, so import it only from parts that load on demand. */
export function Dialog({
  title,
  description,
  cancel,
  footer,
  wide,
  className = "",
  onClose = closeDialog,
  children,
}: DialogProps): ReactNode {
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={() => onClose()}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-backdrop">
          <Radix.Content
            className={`dialog ${wide ? "wide" : ""} ${className}`}
            {...(description ? {} : { "aria-describedby": undefined })}
            onInteractOutside={(event) => {
              if (event.target instanceof Element && event.target.closest(".toasts")) event.preventDefault();
            }}
            onCloseAutoFocus={(event) => {
              // There is no Radix trigger to go back to; and what the dialog did may have put the focus to better use.
              event.preventDefault();
              if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
            }}
          >
            <div className="dialog-head">
              <Radix.Title>{title}</Radix.Title>
              {description && <Radix.Description className="muted">{description}</Radix.Description>}
            </div>
            <div className="dialog-body">{children}</div>
            {footer && (
              <div className="dialog-foot">
                {cancel && <Button onClick={onClose}>{cancel}</Button>}
                {footer}
              </div>
            )}
            <Radix.Close asChild>
              <IconButton icon={X} label="Close" className="dialog-close" />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
