#!/usr/bin/env node
import { loadCommand } from "./load.ts";

void loadCommand(import.meta.dirname).main(process.argv);
