// First-boot scripts. They take every value of a design as an argument, and are safe to run twice.
import { type Distribution, manifestsFolder } from "./distribution.ts";

export const prepareKubeVip = ({ name }: Distribution): string => `#!/bin/sh
# Usage: prepare-kube-vip NODE_ADDRESS
set -eu
address=$1
manifests=${manifestsFolder({ name })}

interface=$(ip -o address show to "$address" | awk '{ print $2; exit }')
mkdir -p "$manifests"
sed "s/@INTERFACE@/$interface/" /etc/rancher/${name}/kube-vip.yaml.in >"$manifests/kube-vip.yaml"
`;

const HAS_SERVER = `grep -q '^"server":' "$config"`;

export const findCluster = ({ name, joinPort, serversFindEachOther }: Distribution): string => `#!/bin/bash
# Usage: find-cluster OWN_ADDRESS "SERVER_ADDRESS..."
# The first server may be a rebuilt one, so it founds a cluster only once it knows that the others hold none.
set -eu
own=$1 servers=$2
config=/etc/rancher/${name}/config.yaml

if ${serversFindEachOther ? "" : `${HAS_SERVER} || `}[ -d /var/lib/rancher/${name}/server/db ]; then exit 0; fi

# A server that waits to join refuses the connection. One that is down or silent may hold the cluster.
rounds=0
while [ "$rounds" -lt 4 ]${serversFindEachOther ? ` || ${HAS_SERVER}` : ""}; do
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
