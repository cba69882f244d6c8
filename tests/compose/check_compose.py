"""Checks docker-compose.yml without a Docker engine. `.ci/run` runs this; `scripts/test` alone does not.

It needs a Compose client, and DATABASE_URL and REDIS_URL for servers on this machine's usual ports.
INSTALLED_IN names the virtual environment that stands for the image, if not this one.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from tests.installation import ROOT, installation

CHOICES = {"POSTGRES_PASSWORD": "p@ss/word", "MUSTERBOOK_URL": "https://league.example.org"}
DOCKERFILE = (ROOT / "Dockerfile").read_text()
ENTRYPOINT = json.loads(re.search(r"^ENTRYPOINT (.+)", DOCKERFILE, re.MULTILINE)[1])
PROGRAMS = Path(os.getenv("INSTALLED_IN") or sys.prefix) / "bin"

# One is sent at once. The others stand for lost messages, which only the sweeper sends. Their targets are gone.
ADD_JOBS = """
from league import jobs
from league.jobs.models import Job
from league.battles.services import confirm_overdue_report
jobs.enqueue(confirm_overdue_report, 1)
Job.objects.create(kind="league.battles.services.confirm_overdue_report", target_id=2)
Job.objects.create(kind="league.notices.delivering.send_message", queue="outgoing", target_id=1)
"""


@cache
def client():
    has_plugin = shutil.which("docker") and subprocess.run(["docker", "compose"], capture_output=True).returncode == 0
    return ["docker", "compose"] if has_plugin else ["docker-compose"]


def read_config(choices):
    """Run `docker compose config` as if `choices` were all that .env held."""
    return subprocess.run(
        [*client(), "--env-file", os.devnull, "config", "--format", "json"],
        cwd=ROOT,
        env={"PATH": os.environ["PATH"], "HOME": str(Path.home()), **choices},
        capture_output=True,
        text=True,
    )


@pytest.fixture(scope="module")
def services():
    config = read_config(CHOICES)
    assert (config.returncode, config.stderr) == (0, "")
    return json.loads(config.stdout.replace("$$", "$"))["services"]


@pytest.mark.parametrize("missing", CHOICES)
@pytest.mark.parametrize("is_blank", [False, True])
def test_compose_refuses_to_start_without(missing, is_blank):
    others = {name: value for name, value in CHOICES.items() if name != missing}

    config = read_config(others | ({missing: ""} if is_blank else {}))

    assert config.returncode != 0
    assert f"Set {missing} in .env" in config.stderr


def test_nothing_runs_as_root_and_only_the_site_is_published(services):
    image_user = re.findall(r"^USER (\S+)", DOCKERFILE, re.MULTILINE)[-1]
    users = {service.get("user", image_user if "build" in service else "root") for service in services.values()}
    published = [(name, port["host_ip"]) for name, service in services.items() for port in service.get("ports", [])]

    assert not users & {"root", "0"}
    assert published == [("web", "127.0.0.1")]


def test_every_process_shares_the_volume_that_holds_the_secret_key(services):
    folder = re.search(r"MUSTERBOOK_DATA=(\S+)", DOCKERFILE)[1]

    for service in services.values():
        if "build" in service:
            assert [(volume["source"], volume["target"]) for volume in service["volumes"]] == [("data", folder)]


def test_every_setting_can_be_made_in_the_env_file(services):
    read = set(re.findall(r'getenv\("(\w+)"', (ROOT / "league/site/settings.py").read_text()))
    only_without_compose = {"MUSTERBOOK_DATA", "MUSTERBOOK_REDIS_PREFIX", "MUSTERBOOK_SECRET_KEY"}

    assert read - services["web"]["environment"].keys() == only_without_compose


def test_the_build_is_given_every_file_that_the_wheel_needs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    lines = (ROOT / ".dockerignore").read_text().splitlines()

    let_in = {line[1:].rstrip("/") for line in lines if line.startswith("!")}

    assert let_in >= {"pyproject.toml", "constraints.txt", project["project"]["readme"]}
    assert let_in >= {*wheel["packages"], *wheel["force-include"]}


class Container:
    """A service as a plain process. Only its addresses and folders differ from the Compose file's."""

    def __init__(self, name, service, host):
        self.service, self.folder, self.host = service, host.folder / name, host
        self.folder.mkdir()
        self.swaps = {
            "postgres://musterbook@postgres:5432/musterbook": host.environment["DATABASE_URL"],
            "redis://redis:6379/0": host.environment["REDIS_URL"],
            "/tmp/": f"{self.folder}/",
            "0.0.0.0": "127.0.0.1",
            "8000": str(host.port),
        }
        self.environment = {name: self.moved(value) for name, value in service.get("environment", {}).items()} | {
            "PATH": f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}",
            "MUSTERBOOK_DATA": host.environment["MUSTERBOOK_DATA"],
            "MUSTERBOOK_REDIS_PREFIX": host.environment["MUSTERBOOK_REDIS_PREFIX"],
        }

    def moved(self, text):
        return re.sub("|".join(map(re.escape, self.swaps)), lambda found: self.swaps[found[0]], text)

    def start(self):
        command = [*ENTRYPOINT, *map(self.moved, self.service["command"])]
        with (self.host.folder / "log").open("a") as log:
            process = subprocess.Popen(command, cwd=self.folder, env=self.environment, stdout=log, stderr=log)
        self.host.processes.append(process)

    def run(self, *command):
        return subprocess.run(command, cwd=self.folder, env=self.environment, capture_output=True, text=True)

    def is_healthy(self):
        form, *words = map(self.moved, self.service["healthcheck"]["test"])
        return self.run(*{"CMD": [], "CMD-SHELL": ["sh", "-c"]}[form], *words).returncode == 0


def test_every_service_becomes_healthy_and_jobs_get_done(services, tmp_path):
    import psycopg

    with ExitStack() as stack:
        host = stack.enter_context(installation(tmp_path))
        containers = {name: Container(name, service, host) for name, service in services.items()}
        ours = [container for container in containers.values() if "build" in container.service]
        assert not any(container.is_healthy() for container in ours)

        for container in ours:
            container.start()
        for container in containers.values():
            host.wait_until(container.is_healthy)
        heartbeat = Path(containers["worker"].environment["MUSTERBOOK_HEARTBEAT"])
        os.utime(heartbeat, (0, 0))

        added = containers["web"].run(*ENTRYPOINT, "shell", "--command", ADD_JOBS)
        assert added.returncode == 0, added.stderr
        database = stack.enter_context(psycopg.connect(host.environment["DATABASE_URL"], autocommit=True))
        host.wait_until(lambda: not database.execute("SELECT 1 FROM jobs_job WHERE error = ''").fetchone())
        assert database.execute("SELECT error FROM jobs_job").fetchall() == []
        host.wait_until(containers["worker"].is_healthy)

        host.stop()
        assert {process.returncode for process in host.processes} == {0}
        assert "Traceback" not in host.log()
        os.utime(containers["sweeper"].environment["MUSTERBOOK_HEARTBEAT"], (0, 0))
        assert not any(container.is_healthy() for container in ours)
