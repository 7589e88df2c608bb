"""Runs projects under Pulumi's runtime, with the engine mocked.

It reads a line of JSON for each project, and forks. The child writes a line for each
resource and look-up, and reads the provider's answer.
"""

import asyncio
import json
import os
import runpy
import sys
import threading
import traceback

import pulumi
import yaml  # noqa: F401 (loaded once, not in each child)
from google.protobuf.json_format import MessageToDict
from pulumi.runtime import mocks, settings, stack

turn = threading.Lock()


def ask(**message):
    with turn:
        print(json.dumps(message), flush=True)
        return json.loads(sys.stdin.readline())


class Providers(pulumi.runtime.Mocks):
    answers: dict = {}

    def new_resource(self, args):
        answer = self.answers[args.typ, args.name]
        return answer.get("id"), answer["state"]

    def call(self, args):
        return ask(invoke={"token": args.token, "inputs": args.args})


class Monitor(mocks.MockMonitor):
    def RegisterResource(self, request):
        if request.type != "pulumi:pulumi:Stack":
            urn = self.make_urn(request.parent, request.type, request.name)
            answer = ask(register=MessageToDict(request), urn=urn)
            Providers.answers[request.type, request.name] = answer
        return super().RegisterResource(request)

    def RegisterResourceOutputs(self, request):
        if "::pulumi:pulumi:Stack::" in request.urn:
            ask(outputs=MessageToDict(request.outputs))
        return super().RegisterResourceOutputs(request)


async def run(folder, config, preview):
    sys.path[:0] = [folder, f"{folder}-sdks"]
    providers = Providers()
    # The stack is made below, around the program.
    settings.set_root_resource(object())
    mocks.set_mocks(providers, preview=preview, monitor=Monitor(providers))
    settings.set_root_resource(None)
    pulumi.runtime.set_all_config({f"project:{key}": config[key] for key in config})
    await stack.run_in_stack(lambda: runpy.run_path(f"{folder}/__main__.py") and None)


while line := sys.stdin.readline():
    if os.fork() == 0:
        try:
            asyncio.run(run(**json.loads(line)))
            error = None
        except Exception:
            error = traceback.format_exc()
        with turn:
            print(json.dumps({"end": True, "error": error}), flush=True)
            os._exit(0)
    if os.wait()[1] != 0:
        break
