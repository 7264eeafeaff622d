"""Reads the YAML files of `graylist/`."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import yaml

from spot_ai.host.folders import shipped

_Record = TypeVar("_Record")
_FROM_TEXT: Mapping[object, Callable[[str], object]] = {
    int: int,
    float: float,
    bool: {"true": True, "false": False}.__getitem__,
}


def read_data(name: str | Path) -> Any:
    """Lists, mappings and text only, with no aliases, so a bare `no` in a phrase is that word.

    It builds them from the parser's events, because `yaml.load` takes four times as long: a fifth of a one-page check.
    """
    unfinished: list[list[Any]] = [[]]
    for event in yaml.parse((shipped("graylist") / name).read_bytes(), Loader=yaml.CBaseLoader):
        if isinstance(event, yaml.ScalarEvent):
            unfinished[-1].append(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            unfinished.append([])
        elif isinstance(event, yaml.CollectionEndEvent):
            items = unfinished.pop()
            is_mapping = isinstance(event, yaml.MappingEndEvent)
            unfinished[-1].append(dict(zip(items[::2], items[1::2], strict=True)) if is_mapping else items)
    return unfinished[0][0]


def typed(record: type[_Record], values: Mapping[str, Any]) -> _Record:
    """A dataclass from such values, with its numbers and flags converted."""
    converters = _converters(cast(Hashable, record))
    return record(**{name: converters[name](value) if name in converters else value for name, value in values.items()})


@cache
def _converters(record: Any) -> dict[str, Callable[[str], object]]:
    return {field.name: _FROM_TEXT[field.type] for field in fields(record) if field.type in _FROM_TEXT}
