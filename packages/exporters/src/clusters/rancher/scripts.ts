// First-boot scripts. They take every value of a design as an argument, and are safe to run twice.
import { type Distribution, manifestsFolder } from "./distribution.ts";

export const installRelease = ({
  name,
  title,
  installer: { prelude = "", command, unit },
}: Distribution): string => `#!/bin/sh
# Usage: install-${name} server|agent VERSION
# Leaves an installed ${title} at its version, so that a second run upgrades nothing.
set -eu
role=$1 version=$2
${prelude}
if ! systemctl cat "${unit}.service" >/dev/null 2>&1; then
  installer=$(mktemp)
  tries=0
  until curl -fsSL https://get.${name}.io -o "$installer" &&
    ${command}; do
    tries=$((tries + 1))
    [ "$tries" -lt 30 ] || exit 1
    sleep 10
  done
fi

# Wait up to half an hour for the server to join. After that the unit keeps trying by itself.
server=$(sed -n 's/^"server": "\\(.*\\)"$/\\1/p' /etc/rancher/${name}/config.yaml)
tries=0
while [ -n "$server" ] && [ "$tries" -lt 180 ] && ! curl -fsgk -m 5 -o /dev/null "$server/ping"; do
  tries=$((tries + 1))
  sleep 10
done

systemctl enable "${unit}.service"
systemctl start --no-block "${unit}.service"
`;

export const prepareKubeVip = ({ name }: Distribution): string => `#!/bin/sh
# Usage: prepare-kube-vip NODE_ADDRESS
set -eu
address=$1
manifests=${manifestsFolder({ name })}

interface=$(ip -o address show to "$address" | awk '{ print $2; exit }')
mkdir -p "$manifests"
sed "s/@INTERFACE@/$interface/" /etc/rancher/${name}/kube-vip.yaml.in >"$manifests/kube-vip.yaml"
`;

export const findCluster = ({ name, joinPort }: Distribution): string => `#!/bin/bash
# Usage: find-cluster OWN_ADDRESS "SERVER_ADDRESS..."
# The first server may be a rebuilt one, so it founds a cluster only once it knows that the others hold none.
set -eu
own=$1 servers=$2
config=/etc/rancher/${name}/config.yaml

if grep -q '^"server":' "$config" || [ -d /var/lib/rancher/${name}/server/db ]; then exit 0; fi

# A server that waits to join refuses the connection. One that is down or silent may hold the cluster.
rounds=0
while [ "$rounds" -lt 4 ]; do
  rounds=$((rounds + 1))
  for server in $servers; do
    [ "$server" != "$own" ] || continue
    if error=$(LC_ALL=C timeout 5 bash -c ": </dev/tcp/$server/${joinPort}" 2>&1); then
      [[ $server != *:* ]] || server="[$server]"
      mkdir -p "$config.d"
      printf 'server: "https://%s:${joinPort}"\\n' "$server" >"$config.d/50-join.yaml"
      exit 0
    elif [[ $error != *"Connection refused"* ]]; then
      echo "Waiting for $server, to learn whether the cluster exists."
      rounds=0
    fi
  done
  sleep 10
done
`;

export const fetchManifests = ({ name }: Distribution): string => `#!/bin/sh
# Usage: fetch-manifests URL...
set -eu
manifests=${manifestsFolder({ name })}

# Only what is missing, so that a second run upgrades nothing.
for url; do
  file=$manifests/\${url##*/}
  [ -s "$file" ] || curl -fsSL --retry 20 --retry-connrefused --create-dirs -o "$file" "$url"
done
`;

export const setupKubectl = ({ name, enableKubectl }: Distribution): string => `#!/bin/sh
# Usage: setup-kubectl USER
set -eu
account=$(getent passwd "$1")
user=\${account%%:*}
home=$(printf %s "$account" | cut -d: -f6)

tries=0
until [ -s /etc/rancher/${name}/${name}.yaml ]; do
  tries=$((tries + 1))
  [ "$tries" -lt 180 ] || exit 1
  sleep 10
done

${enableKubectl}
install -d -o "$user" -m 700 "$home/.kube"
install -o "$user" -m 600 /etc/rancher/${name}/${name}.yaml "$home/.kube/config"
`;
