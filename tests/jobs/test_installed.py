"""The command as a user gets it: installed away from the checkout, in an environment of its own."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.support import command
from tests.support.ledger import assert_calm, recipe
from tests.support.programs import ROOT, TOOLS


def run(*arguments, **options):
    subprocess.run([str(argument) for argument in arguments], check=True, **options)


def copy_of_checkout(folder):
    left_out = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "out", "dist", "tests")
    return shutil.copytree(ROOT, folder / "source", ignore=left_out)


def wheel(uv, folder):
    run(uv, "build", "--quiet", "--out-dir", folder, copy_of_checkout(folder))
    return next(folder.glob("*.whl"))


def git_url(_, folder):
    source = copy_of_checkout(folder)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (("init", "-q"), ("add", "."), (*identity, "commit", "-qm", "test")):
        run("git", *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_it_works_beside_the_users_own_modules(cluster, tmp_path_factory, monkeypatch, package):
    uv = shutil.which("uv") or TOOLS / "uv/bin/uv"
    folder = tmp_path_factory.mktemp("installed")
    venv = folder / "venv"
    run(uv, "venv", "--quiet", "--python", sys.executable, venv)
    run(uv, "pip", "install", "--quiet", "--python", venv, "--no-deps", package(uv, folder))
    # The dependencies are borrowed. A path file within that folder is not followed, so the
    # checkout stays out of reach.
    [site] = venv.glob("lib/*/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    monkeypatch.setattr(command, "EXECUTABLE", venv / "bin/gridmill")

    for name in ("config.py", "db/__init__.py", "cli.py", "workers.py", "celeryconfig.py"):
        path = cluster.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("raise SystemExit('the wrong module')")
    library = "import gridmill; print(gridmill.__file__)"
    found = subprocess.check_output([venv / "bin/python", "-c", library], cwd=cluster.folder)
    assert Path(found.decode()).is_relative_to(site)

    if package is wheel:
        cluster.start("worker", "--concurrency", 1)
    else:
        del cluster.env["GRIDMILL_BROKER_URL"]
    cluster(*recipe(), "-o", "out.jsonl", "-o", "play.html", timeout=120)
    assert_calm(cluster)
