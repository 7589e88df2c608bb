import type { Feature } from "../../app/feature.ts";

const FORMS = {
  svg: "Download a picture: SVG",
  png: "Download a picture: PNG",
  report: "Download a report in Markdown",
} as const;

export default {
  actions: (Object.keys(FORMS) as (keyof typeof FORMS)[]).map((form) => ({
    id: `picture.${form}`,
    label: FORMS[form],
    group: "Export",
    keywords: "image diagram",
    run: () => import("./download.ts").then((module) => module.downloadPicture(form)),
  })),
} satisfies Feature;
