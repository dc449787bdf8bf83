import subprocess
import sys


def ohhell(*arguments, **options):
    """Run the command to its end."""
    command = [sys.executable, "-m", "ohhell", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
