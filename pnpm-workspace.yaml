packages:
  - apps/*
  - packages/*

# Any `pnpm run` installs first, so a fresh clone needs one command.
verifyDepsBeforeRun: install
# esbuild's install script fails the install, and installing would run `prepare`.
ignoreScripts: true

# Under TypeScript 7 dependency-cruiser reads no file, and passes.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: ^6
