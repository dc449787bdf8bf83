"""The wheel, away from the checkout, serves the whole game."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_a_wheel_holds_the_client_the_migrations_and_sharp(start_server, tmp_path):
    uv = ROOT / ".tools/bin/uv"
    # By way of an sdist, which also keeps the build from rewriting the client that other tests are serving.
    subprocess.run([uv, "build", "--quiet", "--out-dir", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert "ohhell/bots/weights.npy" in wheel.namelist()

    site = str(tmp_path / "site")
    start = f"import sys; sys.path.insert(0, {site!r}); import ohhell.cli; assert {site!r} in ohhell.__file__"
    sam = start_server(command=(sys.executable, "-c", f"{start}; ohhell.cli.main()")).player()
    files = re.findall(r'(?:src|href)="(/[^"]+)"', sam.get("/").text)
    assert any(file.endswith(".js") for file in files)
    assert {sam.get(file).status_code for file in files} == {200}
    sam.open_table(level="sharp", rules={"schedule": "3"})
    assert sam.play_until("over")["winners"]
