"""`check --format json`."""

import json

from spot_ai.report.result import Batch

SCHEMA = 1


def as_json(batch: Batch) -> str:
    documents = [result.to_dict() for result in batch.results]
    return json.dumps({"schema": SCHEMA, "documents": documents, "errors": batch.errors, "skipped": batch.skipped})
