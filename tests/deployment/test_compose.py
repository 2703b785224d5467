"""The Compose file and the Dockerfile, as far as they can be run with no Docker engine."""

import json
import os
import re
import secrets
import subprocess
import tomllib
from pathlib import Path

import pytest
import yaml

from tests.support.command import EXECUTABLE, wait_until
from tests.support.nights import write_plan
from tests.support.programs import ROOT, program
from tests.support.servers import Redis, free_port
from tests.support.site import Site

pytestmark = pytest.mark.server

PASSWORDS = {f"{name}_PASSWORD": secrets.token_hex(8) for name in ("POSTGRES", "REDIS", "GRAFANA")}
PATH = f"{EXECUTABLE.parent}{os.pathsep}{os.environ['PATH']}"


def compose_config(**variables):
    command = [program("docker-compose"), "--env-file", os.devnull, "config", "--format", "json"]
    environment = {"PATH": PATH, "HOME": os.environ["HOME"], **variables}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def services(**variables):
    done = compose_config(**PASSWORDS | variables)
    assert (done.returncode, done.stderr) == (0, "")
    # `config` writes a dollar as the file does.
    return json.loads(done.stdout.replace("$$", "$"))["services"]


def test_services_are_checked_restarted_and_kept_to_loopback():
    stack = services(WORKERS="3")
    assert stack.keys() == {
        *("postgres", "redis", "migrate", "worker", "beat", "serve", "prometheus", "grafana")
    }
    for name, service in stack.items():
        if name != "migrate":
            assert service["restart"] == "unless-stopped"
            assert service["healthcheck"]["test"]
        assert all(port["host_ip"] == "127.0.0.1" for port in service.get("ports", []))
        for volume in service.get("volumes", []):
            assert volume["type"] == "volume" or Path(volume["source"]).exists()
    for name in ("postgres", "prometheus", "grafana"):
        assert "volume" in [volume["type"] for volume in stack[name]["volumes"]]
    assert stack["worker"]["deploy"]["replicas"] == 3
    assert "ports" not in stack["worker"]


@pytest.mark.parametrize("missing", PASSWORDS)
def test_no_password_has_a_default(missing):
    done = compose_config(**PASSWORDS | {missing: ""})
    assert done.returncode
    assert missing in done.stderr


def test_prometheus_and_grafana_are_told_the_right_places():
    stack = services()

    def address(name):
        return f"{name}:{stack[name]['ports'][0]['target']}"

    def mounted(name, path):
        """The file of the repository that a service sees at a path."""
        [volume] = [v for v in stack[name]["volumes"] if Path(path).is_relative_to(v["target"])]
        return Path(volume["source"], Path(path).relative_to(volume["target"]))

    def read(name, path):
        return yaml.safe_load(mounted(name, path).read_text())

    [job] = read("prometheus", stack["prometheus"]["command"][0].split("=")[1])["scrape_configs"]
    assert job["static_configs"] == [{"targets": [address("serve")]}]
    provisioning = "/etc/grafana/provisioning"
    [source] = read("grafana", f"{provisioning}/datasources/prometheus.yml")["datasources"]
    assert source["url"] == f"http://{address('prometheus')}"
    [provider] = read("grafana", f"{provisioning}/dashboards/gridmill.yml")["providers"]
    assert list(mounted("grafana", provider["options"]["path"]).glob("*.json"))


def test_the_image_gets_every_package_and_compiles_every_kind_as_its_user():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    folders = {package.partition("/")[0] for package in packages}
    needed = {*folders, project["project"]["readme"], *project["project"]["license-files"]}
    assert needed <= set(re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.M))

    as_user = (ROOT / "Dockerfile").read_text().partition("\nUSER 10001\n")[2]
    [code] = re.findall(r'^RUN python -c "(.+)"', as_user, re.M)
    check = "import sys; assert all(f'gridmill.kinds.{k}.solver' in sys.modules for k in KINDS)"
    subprocess.run([EXECUTABLE.with_name("python"), "-c", f"{code}; {check}"], check=True)


class ComposeRedis(Redis):
    def __init__(self, arguments):
        super().__init__()
        self.arguments = arguments

    def command(self):
        name, *options = self.arguments
        return [program(name), *options, "--bind", "127.0.0.1", "--port", str(self.port)]

    @property
    def url(self):
        return super().url.replace("//", f"//:{PASSWORDS['REDIS_PASSWORD']}@")


def test_the_services_own_commands_fill_the_stock(gridmill, postgres):
    stock = [{"kind": kind, "size": "6x6", "keep": 25} for kind in ("numberlink", "slitherlink")]
    plan = write_plan(gridmill.folder, *stock, schedule="30 2 * * *")
    stack = services(NIGHTLY_FILE=str(plan), POSTGRES_PASSWORD=postgres.password)
    with ComposeRedis(stack["redis"]["command"]) as redis:
        [mount] = stack["beat"]["volumes"]
        # Only addresses and paths change: each stands for the same thing on this machine.
        places = {
            "postgres:5432/gridmill": postgres.new_database().partition("@")[2],
            "redis:6379": f"127.0.0.1:{redis.port}",
            mount["target"]: mount["source"],
            "0.0.0.0": "127.0.0.1",
            "8000": str(free_port()),
        }

        def local(text):
            whole_words = rf"(?<!\w)(?:{'|'.join(map(re.escape, places))})(?!\w)"
            return re.sub(whole_words, lambda found: places[found[0]], text)

        def environment(name):
            return {key: local(value) for key, value in stack[name]["environment"].items()}

        def start(name):
            executable, *arguments = map(local, stack[name]["command"])
            assert executable == "gridmill"
            return gridmill.start(*arguments, env=environment(name))

        def healthy(name):
            form, *test = map(local, stack[name]["healthcheck"]["test"])
            command = ["sh", "-c", *test] if form == "CMD-SHELL" else test
            env = gridmill.env | environment(name) | {"PATH": PATH}
            return subprocess.run(command, env=env, capture_output=True).returncode == 0

        start("migrate").finish()
        assert not healthy("worker")
        assert not healthy("serve")
        running = {name: start(name) for name in ("worker", "beat", "serve")}
        site = Site(running["serve"])
        running["beat"].wait_for("every shelf is full")
        assert site.scrape().total("stock") == 50
        for name in running:
            wait_until(lambda name=name: healthy(name), f"{name} to be healthy")
        for process in running.values():
            process.terminate()
        for process in running.values():
            process.finish()
