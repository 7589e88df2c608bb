// Imports run one way: apps -> review -> exporters, importers -> model, and hcl -> importers. `npm run imports` holds them to it.

/** Where each platform, cluster type, kind of machine and provider has a folder. */
const FOLDERS = "^packages/[^/]+/src/(?:platforms|clusters|machines|providers)";

module.exports = {
  forbidden: [
    {
      name: "no-circles",
      comment: "Imports of types, and those that load on demand, count too.",
      severity: "error",
      from: { path: "^(apps|packages)/[^/]+/src/" },
      to: { circular: true },
    },
    {
      name: "model-stands-alone",
      severity: "error",
      from: { path: "^packages/model/src/" },
      to: { path: "^(apps|packages)/", pathNot: "^packages/model/" },
    },
    {
      name: "core-knows-only-the-lists",
      comment: "The model's core reaches platforms, cluster types and kinds of machine through its registry alone.",
      severity: "error",
      from: { path: "^packages/model/src/core/", pathNot: "/core/registry\\.ts$" },
      to: { path: "^packages/model/src/", pathNot: "/src/core/" },
    },
    {
      name: "folders-only-through-their-list",
      comment:
        "Only its list imports a folder. The model's entry point also hands on helpers to the exporters, and costs.ts tables to the review.",
      severity: "error",
      from: {
        path: "^packages/[^/]+/src/",
        pathNot: [
          `${FOLDERS}/([^/]+/|index\\.ts$)`,
          "^packages/model/src/internal\\.ts$",
          "^packages/exporters/src/costs\\.ts$",
        ],
      },
      to: { path: `${FOLDERS}/[^/]+/` },
    },
    {
      name: "folders-stand-apart",
      comment: "rancher/ holds what Rancher's distributions share, and a platform may build on a kind of machine.",
      severity: "error",
      from: { path: "^(packages/[^/]+/src/(?:platforms|clusters|machines|providers)/[^/]+/)" },
      to: { path: `${FOLDERS}/[^/]+/`, pathNot: ["^$1", "/clusters/rancher/", "/model/src/machines/"] },
    },
    {
      name: "packages-use-only-the-model",
      severity: "error",
      from: { path: "^packages/(exporters|importers)/src/" },
      to: { path: "^(apps|packages)/", pathNot: "^packages/($1|model)/" },
    },
    {
      name: "hcl-uses-only-the-importers",
      severity: "error",
      from: { path: "^packages/hcl/src/" },
      to: { path: "^(apps|packages)/", pathNot: "^packages/(hcl|importers|model)/" },
    },
    {
      name: "review-uses-only-the-costs",
      comment: "The rest of the exporters would slow its start.",
      severity: "error",
      from: { path: "^packages/review/src/" },
      to: { path: "^(apps|packages)/", pathNot: ["^packages/review/", "^packages/exporters/src/costs\\.ts$"] },
    },
    {
      name: "apps-stand-apart",
      severity: "error",
      from: { path: "^apps/([^/]+)/src/" },
      to: { path: "^apps/", pathNot: "^apps/$1/" },
    },
    {
      name: "no-node-in-the-browser",
      comment: "The packages run in the designer too. Files and processes belong to the command.",
      severity: "error",
      from: { path: "^(packages/[^/]+|apps/web)/src/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "no-test-code-in-the-product",
      severity: "error",
      from: { path: "^(apps|packages)/[^/]+/src/" },
      to: { path: "^(testing|e2e|bench|scripts|(apps|packages)/[^/]+/test)/" },
    },
    {
      name: "unresolved",
      comment: "A package that is not a dependency does not resolve, and so would escape the rules above.",
      severity: "error",
      from: { path: "^(apps|packages)/[^/]+/src/" },
      // Vite's own modules exist only while it builds.
      to: { couldNotResolve: true, pathNot: ["^virtual:", "\\?"] },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^(apps|packages)/[^/]+/dist/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "browser", "default", "types"] },
  },
};
