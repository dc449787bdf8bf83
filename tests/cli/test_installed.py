"""The wheel, away from the checkout, serves the whole game."""

import re
import subprocess
import tarfile
import zipfile
from pathlib import Path

from kernel.build import host
from tests.support.server import SAME_CARDS, patched

ROOT = Path(__file__).parents[2]


def test_a_wheel_holds_the_client_the_languages_the_migrations_and_sharp(start_server, tmp_path):
    uv = ROOT / ".tools/bin/uv"
    # By way of an sdist, which also keeps the build from rewriting the client that other tests are serving.
    subprocess.run([uv, "build", "--quiet", "--out-dir", tmp_path], cwd=ROOT, check=True)
    (built,) = tmp_path.glob(f"*-py3-none-{host()}.whl")
    with zipfile.ZipFile(built) as wheel:
        wheel.extractall(tmp_path / "site")
    assert (tmp_path / "site/ohhell/bots/kernel/built/pyodide/fast.so").read_bytes().startswith(b"\0asm")

    site = str(tmp_path / "site")
    start = f"import sys; sys.path.insert(0, {site!r}); import ohhell.cli; assert {site!r} in ohhell.__file__"
    *python, serve = patched(SAME_CARDS)
    sam = start_server(command=(*python, f"{start}; {serve}")).player(headers={"accept-language": "nl"})
    files = re.findall(r'(?:src|href)="(/[^"]+)"', sam.get("/").text)
    assert any(file.endswith(".js") for file in files)
    assert {sam.get(file).status_code for file in files} == {200}
    assert sam.get("/api/guides").json() != sam.get("/api/guides", headers={"accept-language": "en"}).json()
    sam.open_table(level="sharp", rules={"schedule": "3"})
    assert sam.play_until("over")["winners"]

    subprocess.run([*python, f"{start}; ohhell.cli.main()", "site", tmp_path / "public"], check=True)
    (app,) = tmp_path.glob("public/engine/ohhell.tar-*")
    with tarfile.open(app) as packed:
        assert {"ohhell/engine.py", "ohhell/catalogues/nl.mo"} <= set(packed.getnames())
    assert list(tmp_path.glob("public/engine/libraries.tar-*"))
