#!/usr/bin/env bash
# Installs OpenStack into .tools/openstack, and makes its empty databases. Run it as root, on Debian, with micromamba.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
home=$(cd "$here/../.." && pwd -P)/.tools/openstack

# None of these starts a service.
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
  mariadb-server-core mariadb-client-core qemu-utils iproute2 curl >/dev/null

version=$(cat "$here"/{requirements.txt,install.sh,lab.sh} | sha256sum)
[ ! -f "$home/version" ] || [ "$(cat "$home/version")" != "$version" ] || exit 0

rm -rf "$home"
micromamba create --yes --quiet --prefix "$home" --channel conda-forge python=3.11 uv
"$home/bin/uv" pip install --quiet --compile-bytecode --python "$home/bin/python" --requirement "$here/requirements.txt"
unshare --net --mount --pid --uts --ipc --fork --kill-child --mount-proc bash "$here/lab.sh" "$home" install
echo "$version" >"$home/version"
