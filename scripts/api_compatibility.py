#!/usr/bin/env python3
"""Fails if the OpenAPI document has changed in a way that breaks a client.

    scripts/api_compatibility.py           compares openapi/ with that of each commit in RELEASES
    scripts/api_compatibility.py OLD NEW   compares two files

The service refuses unknown request fields, so removing even an optional one is a break. Clients must expect new
fields and new enum values in answers.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# The commit of every release, oldest first. Add each new one.
RELEASES = ["19a314f"]

ROOT = Path(__file__).resolve().parent.parent
LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def resolve(document: Json, node: Json) -> Json:
    while "$ref" in node:
        path, node = node["$ref"].split("/")[1:], document
        for part in path:
            node = node[part]
    return node


def alternatives(document: Json, schema: Json | bool) -> list[Json]:
    """The schema as a choice of plain ones, each of a single type."""
    if isinstance(schema, bool):
        return [{}] if schema else []
    own = dict(resolve(document, schema))
    choices = [own.pop(key) for key in ("oneOf", "anyOf") if key in own] + [[part] for part in own.pop("allOf", [])]
    if "const" in own:
        own["enum"] = [own.pop("const")]
    result = [{**own, "type": kind} for kind in own["type"]] if isinstance(own.get("type"), list) else [own]
    for choice in choices:
        options = [plain for option in choice for plain in alternatives(document, option)]
        result = [merged(base, option) for base in result for option in options]
    return result


def merged(first: Json, second: Json) -> Json:
    properties = {**first.get("properties", {}), **second.get("properties", {})}
    return {
        **first,
        **second,
        "properties": properties,
        "required": first.get("required", []) + second.get("required", []),
    }


def covers(wide: Json, narrow: Json) -> bool:
    kinds = wide.get("type"), narrow.get("type")
    return kinds[0] in (None, kinds[1]) or kinds == ("number", "integer")


class Comparison:
    def __init__(self, old: Json, new: Json) -> None:
        self.old, self.new = old, new
        self.known: dict[tuple[str, str, bool], list[str]] = {}

    def breaks(self) -> Iterator[str]:
        for path, item in self.old["paths"].items():
            for method, old in item.items():
                new = self.new["paths"].get(path, {}).get(method)
                for found in self.operation(old, new) if new else ["was removed"]:
                    yield f"{method.upper()} {path}: {found}"

    def operation(self, old: Json, new: Json) -> Iterator[str]:
        if old.get("operationId") != new.get("operationId"):
            yield "has another operationId"
        if any(way not in (new.get("security") or [way]) for way in old.get("security") or [{}]):
            yield "needs other credentials"
        yield from self.schema(self.parameters(self.old, old), self.parameters(self.new, new), "parameters", sent=True)
        if new.get("requestBody", {}).get("required") and not old.get("requestBody", {}).get("required"):
            yield "now needs a body"
        yield from self.content(old.get("requestBody", {}), new.get("requestBody", {}), "request", sent=True)
        for status, answer in old["responses"].items():
            if status in new["responses"]:
                before, now = resolve(self.old, answer), resolve(self.new, new["responses"][status])
                yield from self.content(before, now, f"answer {status}", sent=False)
                lost = before.get("headers", {}).keys() - now.get("headers", {}).keys()
                # The first release declared one for its streams, and never sent it.
                if "text/event-stream" in before.get("content", {}):
                    lost -= {"ETag"}
                yield from (f"answer {status} lost its {name} header" for name in lost)
            elif status.startswith("2"):
                yield f"no longer answers {status}"

    @staticmethod
    def parameters(document: Json, operation: Json) -> Json:
        """As the schema of one object."""
        given = [resolve(document, parameter) for parameter in operation.get("parameters", [])]
        properties = {parameter["name"]: parameter["schema"] for parameter in given}
        return {"properties": properties, "required": [it["name"] for it in given if it.get("required")]}

    def content(self, old: Json, new: Json, place: str, sent: bool) -> Iterator[str]:
        for media_type, body in old.get("content", {}).items():
            if media_type in new.get("content", {}):
                yield from self.schema(
                    body.get("schema", {}), new["content"][media_type].get("schema", {}), place, sent
                )
            else:
                yield f"{place} is no longer {media_type}"

    def schema(self, old: Json | bool, new: Json | bool, place: str, sent: bool) -> list[str]:
        """`sent` is whether the client writes the value, or else reads it."""
        key = json.dumps(old), json.dumps(new), sent
        if key not in self.known:
            # A schema that contains itself meets this entry, and ends there.
            self.known[key] = []
            self.known[key] = list(self.choice(alternatives(self.old, old), alternatives(self.new, new), sent))
        return [place + found for found in self.known[key]]

    def choice(self, old: list[Json], new: list[Json], sent: bool) -> Iterator[str]:
        for before in old:
            fitting = [now for now in new if (covers(now, before) if sent else covers(before, now))]
            if fitting:
                yield from min((list(self.plain(before, now, sent)) for now in fitting), key=len)
            elif sent:
                yield f" no longer takes {before.get('type', 'every type')}"
        for now in new:
            if not sent and not any(covers(before, now) for before in old):
                yield f" can now be {now.get('type', 'anything')}"

    def plain(self, old: Json, new: Json, sent: bool) -> Iterator[str]:
        if "enum" in new:
            yield from (f" lost the value {value!r}" for value in old.get("enum", []) if value not in new["enum"])
        if sent:
            yield from (f" has a new {key}" for key in ("enum", "pattern", "format") if key in new and key not in old)
            for sign, keys in ((1, LOWER_BOUNDS), (-1, UPPER_BOUNDS)):
                tighter = (key for key in keys if key in new and (key not in old or sign * new[key] > sign * old[key]))
                yield from (f" has a tighter {key}" for key in tighter)
        before, now = set(old.get("required", [])), set(new.get("required", []))
        if sent:
            yield from (f"/{name} is now required" for name in sorted(now - before))
        for name, field in old.get("properties", {}).items():
            if name not in new.get("properties", {}):
                yield f"/{name} was removed"
                continue
            yield from self.schema(field, new["properties"][name], f"/{name}", sent)
            if not sent and name in before - now:
                yield f"/{name} can now be missing"
        for key in ("items", "additionalProperties"):
            if old.get(key) is not False and (key in old or key in new):
                yield from self.schema(old.get(key, True), new.get(key, True), "/*", sent)


def git(*arguments: str) -> str | None:
    done = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, encoding="utf-8")
    return done.stdout.strip() if done.returncode == 0 else None


def against_releases() -> Iterator[tuple[str, str]]:
    """Each document of each release, with today's."""
    for release in RELEASES:
        if git("cat-file", "-e", f"{release}^{{commit}}") is None:
            sys.exit(f"The release {release} is not in this clone. If it is shallow, run `git fetch --unshallow`.")
        names = git("ls-tree", "--name-only", release, "openapi/") or ""
        documents = [name for name in names.splitlines() if name.endswith(".json")]
        if not documents:
            sys.exit(f"The release {release} has no document in openapi/.")
        print(f"Comparing with {release}.")
        for name in documents:
            yield git("show", f"{release}:{name}") or "", (ROOT / name).read_text(encoding="utf-8")


def main(files: list[str]) -> None:
    if len(files) not in (0, 2):
        sys.exit(__doc__)
    texts = [Path(file).read_text(encoding="utf-8") for file in files]
    pairs = [(texts[0], texts[1])] if texts else against_releases()
    found = [line for old, new in pairs for line in Comparison(json.loads(old), json.loads(new)).breaks()]
    if found:
        sys.exit("\n".join(["These changes break clients:", *dict.fromkeys(found)]))


if __name__ == "__main__":
    main(sys.argv[1:])
