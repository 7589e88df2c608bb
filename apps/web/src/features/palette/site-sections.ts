/** The parts of a design that have an editor but no shape on the canvas. */
export const SITE_SECTIONS = ["hosts", "pools", "images", "firewalls", "access", "naming", "defaults"] as const;
