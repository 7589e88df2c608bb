/** First-boot scripts. They take every value as an argument, and are safe to run twice. */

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

export const VIRTUAL_IP = `#!/bin/sh
# Usage: prepare-kube-vip NODE_ADDRESS CLUSTER_URL
set -eu
address=$1 url=$2
manifests=/var/lib/rancher/rke2/server/manifests

interface=$(ip -o address show to "$address" | awk '{ print $2; exit }')
mkdir -p "$manifests"
sed "s/@INTERFACE@/$interface/" /etc/rancher/rke2/kube-vip.yaml.in >"$manifests/kube-vip.yaml"

# If the cluster already answers, join it: a rebuilt first server would otherwise found a second one.
if curl -fsgk -m 5 -o /dev/null "$url/ping"; then
  mkdir -p /etc/rancher/rke2/config.yaml.d
  printf 'server: "%s"\\n' "$url" >/etc/rancher/rke2/config.yaml.d/50-join.yaml
fi
`;

export const FETCH_MANIFESTS = `#!/bin/sh
# Usage: fetch-manifests URL...
set -eu
manifests=/var/lib/rancher/rke2/server/manifests

# Only what is missing, so that a second run upgrades nothing.
for url; do
  file=$manifests/\${url##*/}
  [ -s "$file" ] || curl -fsSL --retry 20 --retry-connrefused --create-dirs -o "$file" "$url"
done
`;

export const KUBECTL = `#!/bin/sh
# Usage: setup-kubectl USER
set -eu
account=$(getent passwd "$1")
user=\${account%%:*}
home=$(printf %s "$account" | cut -d: -f6)

tries=0
until [ -s /etc/rancher/rke2/rke2.yaml ]; do
  tries=$((tries + 1))
  [ "$tries" -lt 180 ] || exit 1
  sleep 10
done

ln -sf /var/lib/rancher/rke2/bin/kubectl /usr/local/bin/kubectl
install -d -o "$user" -m 700 "$home/.kube"
install -o "$user" -m 600 /etc/rancher/rke2/rke2.yaml "$home/.kube/config"
`;
