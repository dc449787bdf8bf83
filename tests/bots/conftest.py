import pytest

from ohhell import bots


@pytest.fixture(autouse=True, scope="session")
def _sharp_is_ready():
    bots.warm_up()
