"""Resolve Werewolves Revamped games that are moderated by hand.

`load` plays a game file and gives its reports; see docs/scripting.md.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from modtool.gamefile.problems import GameFileError, Problem
    from modtool.replay.api import Replay, load, loads, validate
    from modtool.report.model import Message, Report

__version__ = "1.0.0"
__all__ = ["GameFileError", "Message", "Problem", "Replay", "Report", "load", "loads", "validate"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `modtool --help` does not load the engine.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    home = "report.model" if name == "Message" else "replay.api"
    return getattr(import_module(f"modtool.{home}"), name)
