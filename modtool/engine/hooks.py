"""How an effect says what it reacts to: `@at` a signal, `@on` an event, or `@on_own` one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

Handler = TypeVar("Handler", bound=Callable[..., None])


class Signal:
    """A point in a phase. It carries nothing, so its handlers take no argument."""


class Event:
    """Something that happened, or a question that its handlers answer by filling it in."""


Hook = Signal | type[Event]


def _marker(hooks: tuple[Hook, ...], own: bool) -> Callable[[Handler], Handler]:
    def mark(handler: Any) -> Any:
        handler.hooks = (*getattr(handler, "hooks", ()), *((hook, own) for hook in hooks))
        return handler

    return mark


def at(*signals: Signal) -> Callable[[Handler], Handler]:
    return _marker(signals, own=False)


def on(*events: type[Event]) -> Callable[[Handler], Handler]:
    """React to the event whomever it concerns."""
    return _marker(events, own=False)


def on_own(*events: type[Event]) -> Callable[[Handler], Handler]:
    """React only when the event's `player` is the one who carries this effect."""
    return _marker(events, own=True)
