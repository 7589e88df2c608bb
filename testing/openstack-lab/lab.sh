#!/usr/bin/env bash
# Runs an OpenStack that shares no network, socket or state with the machine, until standard input closes.
# The first argument is the installation. With `install` as the second, it saves empty databases there instead.
# With `octavia`, it runs that service too.
set -euo pipefail

if [ $$ != 1 ]; then
  echo "This must be the first process of new namespaces: start it through lab.ts." >&2
  exit 1
fi

home=$1
here=$(cd "$(dirname "$0")" && pwd)
declare -A ports=([keystone]=5000 [glance]=9292 [placement]=8778 [neutron]=9696 [nova]=8774 [cinder]=8776)
[ -z "${2:-}" ] || ports[octavia]=9876
export PATH="$home/bin:$PATH:/usr/sbin" PYTHONPATH=$here PYTHONDONTWRITEBYTECODE=1 PYTHONWARNINGS=ignore HOME=/run/lab
export OS_NOVA_DISABLE_EVENTLET_PATCHING=true OS_CINDER_DISABLE_EVENTLET_PATCHING=true

mount -t tmpfs -o mode=755 tmpfs /run
ip link set lo up
hostname localhost
mkdir -p /run/lab/{log,images}
cd /run/lab
trap 'tail -n 12 log/* >&2' ERR

for service in "${!ports[@]}"; do
  mkdir "$service"
  [ ! -d "$home/etc/$service" ] || cp -r "$home/etc/$service/." "$service"
  sed -e "s/@SERVICE@/$service/g" -e "/^@ACCOUNT@/{r $here/conf/account.conf" -e 'd}' \
    "$here/conf/common.conf" "$here/conf/$service.conf" >"$service/$service.conf"
done

database=(--no-defaults --datadir=/run/lab/database --user=root --innodb-log-file-size=16M)
start_database() {
  mariadbd "${database[@]}" --socket=/run/lab/database.socket --skip-networking --skip-grant-tables \
    --character-set-server=utf8mb3 --max-connections=500 --innodb-flush-log-at-trx-commit=0 &>log/database &
  until [ -S database.socket ]; do
    kill -0 $!
    sleep 0.1
  done
}
sql() { mariadb --no-defaults --socket=database.socket --execute="$1"; }
manage() { "$1-manage" --config-file "${1%-db}/${1%-db}.conf" "${@:2}" &>>"log/$1"; }

if [ "${2:-}" = install ]; then
  mariadb-install-db "${database[@]}" --skip-test-db &>log/database
  start_database
  for name in "${!ports[@]}" nova_api nova_cell0; do sql "create database $name"; done
  manage keystone db_sync
  manage keystone fernet_setup --keystone-user root --keystone-group root
  manage keystone bootstrap --bootstrap-password lab --bootstrap-region-id RegionOne \
    --bootstrap-public-url http://127.0.0.1:5000/v3 --bootstrap-internal-url http://127.0.0.1:5000/v3
  manage glance db_sync
  manage placement db sync
  manage neutron-db upgrade heads
  manage octavia-db upgrade head
  manage cinder db sync
  manage nova api_db sync
  manage nova cell_v2 map_cell0
  manage nova cell_v2 create_cell
  manage nova db sync
  sql shutdown
  wait
  tar --create --sparse --file "$home/empty.tar" database keys
  exit
fi

tar --extract --file "$home/empty.tar"
ln --symbolic --force glance.conf glance/glance-api.conf
qemu-img create -q -f qcow2 empty.qcow2 2G
start_database
sql "insert into keystone.assignment select 'UserProject', actor_id, target_id, role.id, 0
  from keystone.assignment, keystone.role where role.name = 'service'"
for entry in image=9292 placement=8778 network=9696 compute=8774/v2.1 block-storage=8776/v3 load-balancer=9876; do
  type=${entry%=*}
  sql "insert into keystone.service (id, type, enabled, extra) values ('$type', '$type', 1, '{\"name\": \"$type\"}')"
  for interface in public internal; do
    sql "insert into keystone.endpoint (id, interface, service_id, url, enabled, region_id, extra)
      values ('$type-$interface', '$interface', '$type', 'http://127.0.0.1:${entry#*=}', 1, 'RegionOne', '{}')"
  done
done
for service in "${!ports[@]}"; do
  python "$here/serve.py" "$service" "${ports[$service]}" &>"log/$service" &
  servers+=($!)
done
for port in "${ports[@]}"; do
  until curl --silent --output /dev/null "http://127.0.0.1:$port"; do
    for server in "${servers[@]}"; do kill -0 "$server"; done
    sleep 0.5
  done
done
echo ready
read -r || true
