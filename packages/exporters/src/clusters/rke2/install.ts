export const INSTALL = `#!/bin/sh
# Usage: install-rke2 server|agent VERSION
# Leaves an installed RKE2 at its version, so that a second run upgrades nothing.
set -eu
role=$1 version=$2

if ! systemctl cat "rke2-$role.service" >/dev/null 2>&1; then
  installer=$(mktemp)
  tries=0
  until curl -fsSL https://get.rke2.io -o "$installer" &&
    INSTALL_RKE2_TYPE=$role INSTALL_RKE2_VERSION=$version sh "$installer"; do
    tries=$((tries + 1))
    [ "$tries" -lt 30 ] || exit 1
    sleep 10
  done
fi

# Wait up to half an hour for the server to join. After that the unit keeps trying by itself.
server=$(sed -n 's/^"server": "\\(.*\\)"$/\\1/p' /etc/rancher/rke2/config.yaml)
tries=0
while [ -n "$server" ] && [ "$tries" -lt 180 ] && ! curl -fsgk -m 5 -o /dev/null "$server/ping"; do
  tries=$((tries + 1))
  sleep 10
done

systemctl enable "rke2-$role.service"
systemctl start --no-block "rke2-$role.service"
`;
