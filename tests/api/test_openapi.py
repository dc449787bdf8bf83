"""Schemathesis throws generated requests at every route in our own description."""

import subprocess
import sys
from pathlib import Path


def test_no_request_makes_the_server_fail_or_answer_outside_its_description(start_server, postgres, tmp_path):
    # PostgreSQL is the stricter of the two about odd text and large numbers.
    server = start_server(database=postgres.new_database(postgres.migrated))
    sam = server.player("Sam")
    table = sam.open_table(friends=True, level="easy")["id"]
    pad = sam.post("/api/pads", json={"names": ["A", "B", "C"]}).json()["id"]
    club = sam.post("/api/clubs", json={"name": "Fridays"}).json()["id"]
    # Real ids, so that requests get past "no such table" and reach the commands.
    (tmp_path / "schemathesis.toml").write_text(
        f"""
        [[operations]]
        include-path-regex = "^/api/tables/"
        parameters = {{ "path.id" = "{table}" }}
        [[operations]]
        include-path-regex = "^/api/pads/"
        parameters = {{ "path.id" = "{pad}" }}
        [[operations]]
        include-path-regex = "^/api/clubs/[{{]"
        parameters = {{ "path.id" = "{club}" }}
        """
    )
    checks = "--checks not_a_server_error,response_schema_conformance"
    options = "--phases fuzzing --max-examples 6 --seed 1 --request-timeout 90"
    leaving = "--exclude-path-regex /(forget|leave|sign-out)$ --suppress-health-check all"
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/api/openapi.json"]
    command += [
        *f"{checks} {options} {leaving}".split(),
        "--header",
        f"Cookie: ohhell={sam.cookies['ohhell']}",
    ]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-4000:]
    assert "Traceback" not in server.log
