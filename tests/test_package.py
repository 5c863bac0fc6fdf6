import subprocess
import sys
import zipfile

import pytest
from helpers import HUM, ROOT, environment


@pytest.mark.slow
def test_the_wheel_holds_all_that_the_command_needs(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    assert (site / "scenescape/py.typed").exists()
    program = (
        "import scenescape as ss; print(ss.__file__);"
        f"print(len(ss.build_dataset('cafe', n=1, tts='{HUM}').scene_ids))"
    )
    env = environment(PYTHONPATH=f"{site}:{ROOT / 'tests'}")
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, env=env)
    assert printed.decode().split() == [str(site / "scenescape/__init__.py"), "4"]


def test_importing_loads_nothing_heavy_and_changes_no_global_state():
    program = """
import logging, os, sys, warnings
state = lambda: (dict(os.environ), list(sys.path), list(logging.root.handlers), list(warnings.filters))
before = state()
import scenescape
assert state() == before
assert not {"numpy", "scipy", "pandas", "pydantic", "hydra"} & set(sys.modules)
assert all(getattr(scenescape, name) for name in scenescape.__all__)
assert "torch" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", program], env=environment()).returncode == 0


@pytest.mark.slow
def test_quartets_are_made_checked_and_exported_without_the_puzzles(tmp_path):
    program = f"""
import sys
from helpers import succeed
sys.modules["scenescape.puzzles"] = None
succeed("generate", "n=1", "tts={HUM}", "items.probes=true", "items.skills=true", "out=d")
succeed("verify", "dataset=d", "tts={HUM}")
succeed("evaluate", "dataset=d", "model=random")
succeed("export", "dataset=d", "format=chat")
"""
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env=environment(), check=True)


def test_exporting_loads_no_filters_and_no_other_formats_library():
    program = """
import sys, scenescape.export, scenescape.exporters.chat
assert not {"scipy.signal", "pyarrow"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], env=environment(), check=True)
