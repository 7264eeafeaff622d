"""`check --format sarif`: SARIF 2.1.0."""

import json
import os
from pathlib import Path
from typing import Any
from urllib.parse import quote

from spot_ai.model.version import __version__
from spot_ai.report.as_text import describe
from spot_ai.report.result import Batch, Finding, Instance, Result

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_LEVELS = {"high": "error", "med": "warning"}
_ESCAPES = str.maketrans({"[": r"\[", "]": r"\]", "\\": r"\\", "{": "{{", "}": "}}"})


def as_sarif(batch: Batch) -> str:
    results, errors = batch.results, batch.errors
    findings = [finding for result in results for finding in result.findings]
    rules = {finding.entry: finding for finding in findings}
    notifications = [
        *(_notification("error", error) for error in errors),
        *(_notification("warning", line) for line in batch.skipped),
        *(_notification("warning", warning) for result in results for warning in result.warnings),
        *(_notification("note", _coverage(result)) for result in results),
    ]
    run = {
        "tool": {"driver": {"name": "spot-ai", "version": __version__, "rules": list(map(_rule, rules.values()))}},
        "columnKind": "unicodeCodePoints",
        "invocations": [{"executionSuccessful": not errors, "toolExecutionNotifications": notifications}],
        "results": list(map(_result, findings)),
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _rule(example: Finding) -> dict[str, Any]:
    return {
        "id": example.entry,
        "shortDescription": _message(example.message if example.lane == 1 else example.mechanism),
        "properties": {"lane": example.lane, "tier": example.tier},
    }


def _result(finding: Finding) -> dict[str, Any]:
    first, *others = map(_location, finding.instances)
    return {
        "ruleId": finding.entry,
        "level": _LEVELS.get(finding.confidence or "", "note"),
        "message": _message(describe(finding)),
        "locations": [first],
        "relatedLocations": [{"id": number, **location} for number, location in enumerate(others, start=1)],
        "partialFingerprints": {"findingId/v1": finding.id},
        "properties": {"severity": finding.severity, "confidence": finding.confidence, "status": finding.status},
    }


def _location(instance: Instance) -> dict[str, Any]:
    path = Path(instance.path)
    uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
    region = {
        "startLine": instance.line,
        "startColumn": instance.column,
        "endLine": instance.end_line,
        "endColumn": instance.end_column,
        "snippet": {"text": instance.quote},
    }
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}


def _coverage(result: Result) -> str:
    not_assessed = ", ".join(result.not_assessed) or "none"
    return f"{result.path}: {result.words} words read, {result.withdrawn} withdrawn. NOT ASSESSED: {not_assessed}."


def _notification(level: str, text: str) -> dict[str, Any]:
    return {"level": level, "message": _message(text)}


def _message(text: str) -> dict[str, str]:
    """In a SARIF message, square brackets make links and braces make placeholders."""
    return {"text": text.translate(_ESCAPES)}
