"""Runs one OpenStack service in one process: its API on loopback, and the workers behind it. lab.sh starts it."""

import gc
import importlib
import os
import sys
import threading
import time

from cheroot import wsgi


def load(module):
    return importlib.import_module(module).application


def nova():
    api = load("nova.wsgi.osapi_compute")
    from nova import context, service
    from nova.objects import host_mapping
    from nova.virt import fake

    # The one fake driver that can play several hosts in a process is a small one.
    driver = fake.PredictableNodeUUIDDriver
    driver.vcpus, driver.memory_mb, driver.local_gb = 1000, 4_000_000, 100_000
    service.Service.create(binary="nova-conductor", topic="conductor").start()
    for host in HOSTS:
        service.Service.create(host=host, binary="nova-compute", topic="compute", topic_alt="compute-alt").start()
    host_mapping.discover_hosts(context.get_admin_context())
    service.Service.create(binary="nova-scheduler", topic="scheduler").start()
    return api


def cinder():
    from cinder import monkey_patch

    monkey_patch.patch()
    sys.argv += ["--config-file", "/run/lab/cinder/cinder.conf"]
    api = load("cinder.wsgi.api")
    from cinder import service

    for backend in service.CONF.enabled_backends:
        service.Service.create(host=f"storage@{backend}", service_name=backend, binary="cinder-volume").start()
    service.Service.create(binary="cinder-scheduler").start()
    return api


def neutron():
    api = load("neutron.wsgi.api")
    from neutron_lib import context
    from neutron_lib.callbacks import events, registry, resources
    from neutron_lib.plugins import directory, utils

    plugin = directory.get_plugin()
    # Ports are bound to a host only if it has an agent on record.
    for host in HOSTS:
        agent = {"binary": "agent", "host": host, "topic": "N/A", "agent_type": "Open vSwitch agent"}
        plugin.create_or_update_agent(context.get_admin_context(), {**agent, "configurations": {"tunnel_types": ["vxlan"]}})

    def take_address(resource, event, trigger, payload):
        """Does what a DHCP agent or OVN would: takes an address of a new subnet, before any machine can."""
        subnet = payload.latest_state
        if not subnet["enable_dhcp"] or not subnet["allocation_pools"]:
            return
        first = {"subnet_id": subnet["id"], "ip_address": subnet["allocation_pools"][0]["start"]}
        port = {"network_id": subnet["network_id"], "project_id": subnet["project_id"], "fixed_ips": [first]}
        utils.create_port(plugin, context.get_admin_context(), {"port": {**port, "device_owner": "network:dhcp"}})

    registry.subscribe(take_address, resources.SUBNET, events.AFTER_CREATE)
    return api


def octavia():
    from octavia.api.drivers.amphora_driver.v2.driver import AmphoraProviderDriver
    from octavia.api.drivers.noop_driver.driver import NoopProviderDriver

    # The no-op provider invents its ports. A floating IP needs one that Neutron knows.
    NoopProviderDriver.create_vip_port = AmphoraProviderDriver.create_vip_port
    sys.argv += ["--config-file", "/run/lab/octavia/octavia.conf"]
    api = load("octavia.wsgi.api")
    from octavia.api.drivers.driver_agent.driver_updater import DriverUpdater
    from octavia.db import api as database
    from octavia.db import models

    kinds = {"loadbalancers": models.LoadBalancer, "listeners": models.Listener, "pools": models.Pool}
    kinds |= {"members": models.Member, "healthmonitors": models.HealthMonitor}
    done = {"PENDING_CREATE": "ACTIVE", "PENDING_UPDATE": "ACTIVE", "PENDING_DELETE": "DELETED"}

    def report():
        """Does what a provider would: reports each piece of work as done."""
        while True:
            with database.session().begin() as session:
                status = {
                    kind: [
                        {"id": id, "provisioning_status": done[pending]}
                        for id, pending in session.query(model.id, model.provisioning_status)
                        if pending in done
                    ]
                    for kind, model in kinds.items()
                }
            DriverUpdater().update_loadbalancer_status(status)
            time.sleep(0.3)

    threading.Thread(target=report, daemon=True).start()
    return api


# These large programs would spend much of their time collecting garbage.
gc.set_threshold(200_000, 20, 100)

HOSTS = ["one", "two", "east", "general"]
name, port = sys.argv[1:]
del sys.argv[1:]
os.environ[f"OS_{name.upper()}_CONFIG_DIR"] = f"/run/lab/{name}"
os.environ["OS_NEUTRON_CONFIG_FILES"] = "neutron.conf"
start = {"nova": nova, "cinder": cinder, "neutron": neutron, "octavia": octavia}.get(name, lambda: load(f"{name}.wsgi.api"))
# Neutron's requests only get in each other's way, and none waits for a service that calls it back.
threads = 1 if name == "neutron" else 20
server = wsgi.Server(("127.0.0.1", int(port)), start(), numthreads=threads, request_queue_size=200)
# cheroot misreads the request that follows a chunked upload on one connection.
server.keep_alive_conn_limit = 0
gc.freeze()
server.start()
