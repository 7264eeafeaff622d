"""`check --format json`."""

import json
from collections.abc import Sequence

from spot_ai.report.result import Result

SCHEMA = 1


def as_json(results: Sequence[Result], errors: Sequence[str] = ()) -> str:
    return json.dumps({"schema": SCHEMA, "documents": [result.to_dict() for result in results], "errors": list(errors)})
