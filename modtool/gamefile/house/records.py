"""Checking a mapping against its JSON Schema, with errors that name the line and the mend.

People type `Uses: 2` and `Repeat: False`, so keys and values first get their proper spelling.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from modtool.engine.english import clip, listing
from modtool.engine.names import find, fold, fold_key
from modtool.gamefile.fields import YES_OR_NO, Fields, as_data, not_text, unknown_key, whole_number
from modtool.gamefile.house.shapes import Schema
from modtool.gamefile.nodes import Node, Text

if TYPE_CHECKING:
    from jsonschema import ValidationError

Entry = tuple[str, Node, Node]  # a key as typed, its node, and its value's


class Record(NamedTuple):
    nodes: dict[str, Node]  # of each known key's value
    values: dict[str, Any]  # those that the schema accepts
    incomplete: bool  # a key that the schema requires is missing


def read_record(fields: Fields, entries: Iterable[Entry], what: str, schema: Schema) -> Record:
    shapes: dict[str, Schema] = schema["properties"]
    spellings = {fold_key(name): name for name in shapes}
    key_nodes, nodes, data = {}, {}, {}
    for typed, key_node, node in entries:
        name = find(spellings, fold_key(typed)) or typed
        if name in data:
            fields.fault(key_node, f"{name} is given twice in {what}; keep one")
            continue
        key_nodes[name], nodes[name] = key_node, node
        data[name] = _respelt(node, shapes.get(name, {}))

    if is_understood(data, schema):
        return Record(nodes, data, incomplete=False)
    # This takes longer to import than a game takes to play, so it is asked only for faults.
    from jsonschema import Draft202012Validator

    faulty, incomplete = set(), False
    for error in Draft202012Validator(schema).iter_errors(data):
        if error.path:
            name = str(error.path[0])
            faulty.add(name)
            fields.fault(nodes[name], _why(error, name, nodes[name]))
        elif error.validator == "additionalProperties":
            for name in [name for name in data if name not in shapes]:
                del nodes[name]
                fields.fault(key_nodes[name], unknown_key(name, what, list(shapes)))
        else:
            incomplete = True
    return Record(nodes, {name: data[name] for name in nodes if name not in faulty}, incomplete)


def is_understood(data: dict[str, Any], schema: Schema) -> bool:
    """Whether every key and value has been recognised, and none that is needed is left out."""
    shapes = schema["properties"]
    ways = [way.get("required", ()) for way in schema.get("anyOf", [schema])]
    is_whole = any(data.keys() >= set(needed) for needed in ways)
    return is_whole and all(key in shapes and _is_known(data[key], shapes[key]) for key in data)


def _is_known(value: Any, shape: Schema) -> bool:
    if "enum" in shape:
        return value in _words(shape)
    if shape.get("type") == "integer":
        return value in range(shape["minimum"], shape["maximum"] + 1)
    return isinstance(value, str) or not shape


def _respelt(node: Node, shape: Schema) -> Any:
    """The value as the schema would have it, or as typed if it is none of those."""
    if not isinstance(node, Text):
        return as_data(node)
    if shape.get("type") == "integer" and (number := whole_number(fold(node.text))) is not None:
        return number
    spellings = {fold_key(word): word for word in _words(shape)}
    if "yes" in spellings:
        spellings |= {word: "yes" if on else "no" for word, on in YES_OR_NO.items()}
    return find(spellings, fold_key(node.text)) or node.text


def _words(shape: Schema) -> list[str]:
    return [word for word in shape.get("enum", ()) if isinstance(word, str)]


def _why(error: ValidationError, name: str, node: Node) -> str:
    shape = error.schema
    assert isinstance(shape, dict)
    if not isinstance(node, Text):
        return not_text(shape.get("title", name))
    if "enum" in shape:
        mend = listing(_words(shape), "or")
    else:
        mend = f"a number from {shape['minimum']} to {shape['maximum']}"
    return f"{name} cannot be `{clip(node.text)}`; write {mend}"
