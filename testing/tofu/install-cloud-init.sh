#!/usr/bin/env bash
# Unpacks Debian 13's cloud-init into .tools/cloud-init, for its schemas alone: installed, it would reconfigure this
# machine at its next boot. Debian 12's is too old to have a schema for network-config version 2.
set -euo pipefail
tools=$(cd "$(dirname "$0")/../.." && pwd)/.tools
[ ! -f "$tools/cloud-init/usr/lib/python3/dist-packages/cloudinit/config/schemas/schema-network-config-v2.json" ] || exit 0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial" "$tools"
chmod 755 "$work"
# shellcheck disable=SC2016 # apt fills in the field
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | sed -n 1p)
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$work/sources.list"
apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
  -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work")
"${apt[@]}" update
(cd "$work" && "${apt[@]}" download cloud-init)
rm -rf "$tools/cloud-init"
dpkg-deb --extract "$work"/cloud-init_*.deb "$tools/cloud-init"
