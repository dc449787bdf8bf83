"""What only a new Python can show. The checks share one, as importing the game takes two seconds."""

import subprocess
import sys

SCRIPT = """
import mimetypes, sys, threading
from datetime import date

mimetypes.add_type("text/plain", ".js")  # as the Windows registry often has it
sys.modules["numpy"] = threading.Thread.start = None

import ohhell.cli, ohhell.web.app
from ohhell.coach.estimates import estimate
from ohhell.daily.world import world_deal

assert mimetypes.guess_type("app.js")[0] == "text/javascript"

assert "ohhell.service.imports" in sys.modules
assert not {"babel.dates", "chardet", "dateutil", "python_calamine", "xlsxwriter"} & set(sys.modules)

deal = world_deal(date(2030, 1, 1)).deal
view = deal.view(deal.to_move)
assert {each.move for each in estimate(view)} == set(view.legal)
assert ohhell.bots.choose("sharp", view, 0) in view.legal
"""


def test_the_game_needs_no_numpy_spreadsheet_library_or_thread_and_overrules_the_windows_registry():
    subprocess.run([sys.executable, "-"], input=SCRIPT, text=True, check=True)
