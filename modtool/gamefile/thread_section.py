"""Reading and writing the `threads` section of a game file."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from datetime import datetime

from modtool.engine.english import clip
from modtool.engine.names import fold
from modtool.engine.ruleset import RuleSet
from modtool.gamefile.fields import Fields
from modtool.gamefile.nodes import Items, Node, Text, quoted
from modtool.gamefile.thread_record import VOTE, PhaseRecord, Query, Sighting, ThreadRecord

# A list of posts reads `5004#1 5010#3`: each id, and its number if the site shows one.
_POST = re.compile(r"([0-9]{1,30})(?:#([0-9]{1,30}))?")
_ID = "{id}"


def read_threads(fields: Fields, node: Node, rules: RuleSet) -> ThreadRecord:
    record = ThreadRecord()
    for name, key, value in fields.entries(node, "threads"):
        if fold(name) == "readings":
            record.readings = _read_texts(fields, value, name)
        elif fold(name) == "authors":
            record.authors = _read_texts(fields, value, name)
        elif fold(name) == "last_seen":
            record.last_seen = _read_times(fields, value)
        elif (phase := fields.phase(key, rules)) is not None:
            record.phases[phase] = _read_phase(fields, value, name)
    return record


def threads_lines(record: ThreadRecord, rules: RuleSet) -> list[str]:
    """The section's lines. Everything is sorted, so the order of reading leaves no trace."""
    times = {name: time.isoformat() for name, time in record.last_seen.items()}
    lines = [
        *_mapping("readings", record.readings),
        *_mapping("authors", record.authors),
        *_mapping("last_seen", times),
    ]
    for phase in sorted(record.phases):
        lines += _under(rules.calendar.name(phase), list(_phase_lines(record.phases[phase])))
    return [f"  {line}" for line in lines]


def _read_texts(fields: Fields, node: Node, what: str) -> dict[str, str]:
    return {key: fields.text(value, what) or "" for key, _, value in fields.entries(node, what)}


def _read_times(fields: Fields, node: Node) -> dict[str, datetime]:
    times = {}
    for name, _, value in fields.entries(node, "last_seen"):
        try:
            times[name] = datetime.fromisoformat(fields.text(value, "a time") or "")
            sound = times[name].tzinfo is not None
        except ValueError:
            sound = False
        if not sound:
            fields.fault(value, "this is no time with a zone; restore the line, or delete it")
    return times


def _read_posts(fields: Fields, node: Node) -> dict[int, int | None]:
    posts = {}
    for word in (fields.text(node, "a list of posts") or "").split():
        if found := _POST.fullmatch(word):
            posts[int(found[1])] = int(found[2]) if found[2] else None
        else:
            fields.fault(node, f"`{clip(word)}` is not the id of a post; delete it")
    return posts


def _read_phase(fields: Fields, node: Node, name: str) -> PhaseRecord:
    keys = ("from", "page", "settled", "queries", "links", "posts")
    given = dict.fromkeys(keys, Text()) | fields.keyed(node, name, keys)
    record = PhaseRecord()
    record.first = min(_read_posts(fields, given["from"]), default=None)
    record.page = fields.text(given["page"], "a page") or ""
    record.settled = set(_read_posts(fields, given["settled"]))
    for author, _, posts in fields.entries(given["posts"], "posts"):
        for post, number in _read_posts(fields, posts).items():
            record.posts[post] = Sighting(author, number)
    for pattern, _, posts in fields.entries(given["links"], "links"):
        for post in _read_posts(fields, posts):
            record.links[post] = pattern.replace(_ID, str(post))
    for entry in given["queries"].items if isinstance(given["queries"], Items) else ():
        record.queries += _read_query(fields, entry)
    return record


def _read_query(fields: Fields, node: Node) -> Iterator[Query]:
    given = dict.fromkeys(Query._fields, Text()) | fields.keyed(node, "a query", Query._fields)
    candidates = tuple(item.text for item in fields.items(given.pop("candidates"), "a name"))
    posts = _read_posts(fields, given.pop("post"))
    texts = {key: fields.text(value, key) or "" for key, value in given.items()}
    for post in posts:
        yield Query(
            post,
            texts["voter"],
            texts["text"],
            texts["why"],
            texts["poll"],
            candidates,
            texts["about"] or VOTE,
            edited=texts["edited"] == "yes",
            says=texts["says"],
        )


def _phase_lines(record: PhaseRecord) -> Iterator[str]:
    if record.first is not None:
        yield f"from: {record.first}"
    if record.page:
        yield f"page: {quoted(record.page)}"
    if record.settled:
        yield f"settled: {' '.join(map(str, sorted(record.settled)))}"
    yield from _under("queries", [_query_line(query) for query in sorted(record.queries)])
    links = {post: link.replace(str(post), _ID) for post, link in record.links.items()}
    yield from _grouped("links", {post: (link, None) for post, link in links.items()})
    yield from _grouped("posts", record.posts)


def _grouped(name: str, posts: Mapping[int, tuple[str, int | None]]) -> list[str]:
    """A line for each heading, with the list of its posts."""
    spellings: dict[str, str] = {}
    groups: dict[str, list[str]] = {}
    for post in sorted(posts):
        heading, number = posts[post]
        heading = spellings.setdefault(fold(heading), heading)
        groups.setdefault(heading, []).append(str(post) if number is None else f"{post}#{number}")
    return _mapping(name, {heading: " ".join(words) for heading, words in groups.items()})


def _query_line(query: Query) -> str:
    parts = [f"post: {query.post}"]
    for key in ("voter", "poll", "text", "says", "about", "why"):
        if value := getattr(query, key):
            parts.append(f"{key}: {_in_braces(value)}")
    if query.candidates:
        parts.append(f"candidates: [{', '.join(map(_in_braces, query.candidates))}]")
    if query.edited:
        parts.append("edited: yes")
    return f"- {{{', '.join(parts)}}}"


def _in_braces(text: str) -> str:
    if re.fullmatch(r"\w[\w ]*", text):
        return text
    return "'" + text.replace("'", "''") + "'"


def _mapping(name: str, values: Mapping[str, str]) -> list[str]:
    return _under(name, [f"{quoted(key)}: {quoted(values[key])}" for key in sorted(values)])


def _under(name: str, lines: list[str]) -> list[str]:
    return [f"{name}:", *(f"  {line}" for line in lines)] if lines else []
