"""The user's `settings.yaml`, which the program reads and never writes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from spot_ai.host.files import read_yaml
from spot_ai.host.folders import settings_folder
from spot_ai.model.errors import StorageError

FORMAT = 1
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class JudgeSettings:
    url: str
    model: str
    key_variable: str = "SPOT_AI_JUDGE_KEY"
    timeout: float = 120
    concurrency: int = 4


@dataclass(frozen=True)
class Settings:
    theme: str = ""
    editor: str = ""
    read_quotations: bool = False
    keys: Mapping[str, str] = field(default_factory=dict)
    """From a binding's id to its keys, separated by commas."""
    judge: JudgeSettings | None = None


def settings_path() -> Path:
    return settings_folder() / "settings.yaml"


def load_settings() -> Settings:
    path = settings_path()
    data = (read_yaml(path) or {}) if path.is_file() else {}
    if not isinstance(data, dict):
        raise StorageError(f"{path}: expected lines of the form `name: value`")
    if _setting(data, "format", FORMAT) > FORMAT:
        raise StorageError(f"{path}: written for a newer spot-ai; upgrade to read it")
    no_entries: dict[Any, Any] = {}
    judge = _setting(data, "judge", no_entries)
    return Settings(
        theme=_setting(data, "theme", ""),
        editor=_setting(data, "editor", ""),
        read_quotations=_setting(data, "read_quotations", False),
        keys={str(binding): str(keys) for binding, keys in _setting(data, "keys", no_entries).items()},
        judge=_judge(judge) if judge else None,
    )


def _judge(data: dict[str, Any]) -> JudgeSettings:
    url, model = _setting(data, "url", ""), _setting(data, "model", "")
    if not url.startswith(("http://", "https://")) or not model:
        raise StorageError(
            f"{settings_path()}: `judge` needs a `url` that starts with http:// or https://, and a `model`"
        )
    return JudgeSettings(
        url,
        model,
        _setting(data, "key_variable", JudgeSettings.key_variable),
        _setting(data, "timeout", float(JudgeSettings.timeout)),
        max(1, _setting(data, "concurrency", JudgeSettings.concurrency)),
    )


def _setting(data: dict[str, Any], name: str, default: _Value) -> _Value:
    value: _Value | None = data.get(name)
    if value is None:
        return default
    if not isinstance(value, (int, float) if isinstance(default, float) else type(default)):
        kind = {bool: "true or false", str: "text", dict: "lines of `name: value`"}.get(type(default), "a number")
        raise StorageError(f"{settings_path()}: `{name}` should be {kind}")
    return value
