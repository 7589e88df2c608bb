import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: "default" | "primary" | "ghost" | "danger";
  size?: "small";
}

/** A button that submits no form unless it says so. */
export function Button({ variant, size, className, ...rest }: ButtonProps): ReactNode {
  return <button type="button" className={["button", variant, size, className].filter(Boolean).join(" ")} {...rest} />;
}

interface IconButtonProps extends ButtonProps {
  label: string;
  icon: LucideIcon;
}

/** A button that shows only an icon. Its label is its name and its tooltip. */
export function IconButton({ label, icon: Icon, className = "", ...rest }: IconButtonProps): ReactNode {
  return (
    <Button variant="ghost" className={`icon ${className}`} aria-label={label} title={label} {...rest}>
      <Icon size={rest.size === "small" ? 14 : 16} />
    </Button>
  );
}
