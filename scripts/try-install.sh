#!/usr/bin/env bash
# Installs the last commit as a user would, outside the checkout: from `npm pack`, and from a git URL.
# Each must give a command that exports and serves, and libraries that run and have types.
set -euo pipefail
checkout="$(cd "$(dirname "$0")/.." && pwd)"
scratch="$(mktemp -d)"
server=""
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT

try() {
  echo "Installing $2"
  mkdir "$scratch/$1"
  cd "$scratch/$1"
  echo '{ "private": true, "type": "module" }' >package.json
  npm install --no-audit --no-fund --loglevel=error "$2"
  local topoform=node_modules/.bin/topoform

  "$topoform" init --out lab.topoform.yaml
  "$topoform" export lab.topoform.yaml --out tofu
  "$topoform" export lab.topoform.yaml --out pulumi --to pulumi
  grep -q 'module "node_web"' tofu/main.tf
  test -s pulumi/Pulumi.yaml

  mkdir own
  echo 'resource "libvirt_domain" "vm" { name = "by-hand" }' >own/main.tf
  "$topoform" check own | grep -q "1 machine"

  mkfifo address
  "$topoform" serve lab.topoform.yaml --port 0 >address &
  server=$!
  read -r -t 60 url <address
  cp "$checkout/testing/installed-package.mts" .
  node "$checkout/node_modules/typescript/bin/tsc" --strict --target es2023 --module nodenext installed-package.mts
  node installed-package.mjs "$url"
  kill "$server"
  server=""
}

git clone --quiet "$checkout" "$scratch/clone"
(cd "$scratch/clone" && npm pack --loglevel=error --pack-destination "$scratch")
try packed "$(echo "$scratch"/topoform-*.tgz)"
try from-git "git+file://$scratch/clone"
echo "Both installs work"
