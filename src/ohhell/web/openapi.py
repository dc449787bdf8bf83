"""`python -m ohhell.web.openapi` prints the API's description, from which the client's types are made."""

import json

from .app import routed_app

if __name__ == "__main__":
    print(json.dumps(routed_app().openapi(), indent=1))
