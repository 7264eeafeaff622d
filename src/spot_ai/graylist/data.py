"""Reads the YAML files of `graylist/`."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml

from spot_ai.host.folders import shipped

_Record = TypeVar("_Record")
_FROM_TEXT: Mapping[object, Callable[[str], object]] = {
    int: int,
    float: float,
    bool: {"true": True, "false": False}.__getitem__,
}


def read_data(name: str | Path) -> Any:
    """Every value stays text, so a bare `no` or `on` in a phrase is that word. It is twice as fast, too."""
    return yaml.load((shipped("graylist") / name).read_bytes(), Loader=yaml.CBaseLoader)


def typed(record: type[_Record], values: Mapping[str, Any]) -> _Record:
    """A dataclass from such values, with its numbers and flags converted."""
    converters = _converters(record)
    return record(**{name: converters[name](value) if name in converters else value for name, value in values.items()})


@cache
def _converters(record: Any) -> dict[str, Callable[[str], object]]:
    return {field.name: _FROM_TEXT[field.type] for field in fields(record) if field.type in _FROM_TEXT}
