export { checkConfiguration, type Finding, type HostSize } from "./check.ts";
export type { Assignment } from "./modules/variables.ts";
export { type Opened, type OpenOptions, openConfiguration } from "./open.ts";
export { type Location, RepositoryError } from "./place.ts";
export type { Question } from "./questions.ts";
export type { Files } from "./repository.ts";
export { rootFolders, stateIn, variableFiles } from "./survey.ts";
