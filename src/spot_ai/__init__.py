"""Flags the style tells and hollow claims of machine prose.

The names in `__all__` are the whole Python interface; every module of the package is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from spot_ai.model.version import __version__

__all__ = ["Finding", "Instance", "Result", "SpotError", "__version__", "review"]

if TYPE_CHECKING:
    from spot_ai.api import Finding, Instance, Result, SpotError, review
else:
    # On demand, so that a command loads only what it uses.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("spot_ai.api"), name)
