import { LISTING_COMMANDS } from "@topoform/importers";

export default () => LISTING_COMMANDS;
