"""What the frozen application needs, checked without building it."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def read_excluded_scipy_modules():
    spec = (ROOT / "packaging" / "gmdh-desktop.spec").read_text(encoding="utf-8")
    return set(re.findall(r"\w+", re.search(r'for name in (".*?")\.split', spec, re.DOTALL)[1]))


def test_scipy_optimize_imports_no_excluded_module():
    script = "import sys, scipy.optimize; print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert {f"scipy.{name}" for name in read_excluded_scipy_modules()} & set(modules.split()) == set()


def test_source_uses_no_scipy_module_that_the_package_excludes():
    excluded_names = read_excluded_scipy_modules()
    paths = [path for directory in ("gmdh_desktop", "engine") for path in (ROOT / directory).rglob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    used_names = set(re.findall(r"\bscipy(?:\.| import )(\w+)", source))
    assert "linalg" in used_names
    assert "stats" in excluded_names
    assert used_names & excluded_names == set()


def test_notices_cover_the_components_of_python_calamine():
    iter_component_notices = runpy.run_path(str(ROOT / "packaging" / "notices.py"))["iter_component_notices"]
    (_, entries), *licences = iter_component_notices("python-calamine")
    licence_ids = {title.split()[0] for title, _ in licences}
    expressions = dict(re.findall(r"^(\S+) \S+: (.*?)\. Copyright", entries, re.MULTILINE))
    assert {"calamine", "pyo3", "zip"} <= expressions.keys()
    for name, expression in expressions.items():
        assert licence_ids & set(re.findall(r"[\w.-]+", expression)), name
