"""The check that keeps the OpenAPI document compatible, tried on changes to the real document."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import api_compatibility

DOCUMENT = api_compatibility.ROOT / "openapi/cardroom.json"


def changed(changes):
    """The document once each pointer has its value, where None removes."""
    document = json.loads(DOCUMENT.read_text(encoding="utf-8"))
    for pointer, value in changes.items():
        whole = pointer if pointer.startswith("/") else f"/components/schemas/{pointer}"
        *parents, name = (step.replace("~1", "/") for step in whole.split("/")[1:])
        fields = document
        for parent in parents:
            fields = fields[int(parent) if isinstance(fields, list) else parent]
        if value is None:
            del fields[name]
        else:
            fields[name] = value
    return document


class Changes(unittest.TestCase):
    def report(self, changes):
        with tempfile.TemporaryDirectory() as folder:
            new = Path(folder, "new.json")
            new.write_text(json.dumps(changed(changes)), encoding="utf-8")
            command = [sys.executable, api_compatibility.__file__, str(DOCUMENT), str(new)]
            outcome = subprocess.run(command, capture_output=True, encoding="utf-8")
        self.assertEqual(outcome.returncode == 0, outcome.stderr == "")
        return outcome.stderr

    def test_changes_that_break_a_client_are_named(self):
        report = self.report(
            {
                "Key/properties/key": None,
                "NewMatch/properties/preset": None,
                "NewClub/required": ["name", "id"],
                "Club/required": ["id"],
                "Player/allOf/1/properties/name/type": ["string", "null"],
                "NewKey/properties/name/maxLength": 5,
                "Role/enum": ["viewer", "organiser"],
                "/paths/~1healthz/get": None,
                "/paths/~1v1~1keys/get/parameters": [],
                "/paths/~1v1~1games/get/security": [{"key": []}],
            }
        )
        for expected in [
            "POST /v1/keys: answer 201/key was removed",
            "POST /v1/matches: request/preset was removed",
            "POST /v1/clubs: request/id is now required",
            "GET /v1/clubs/{id}: answer 200/name can now be missing",
            "GET /v1/players: answer 200/items/*/name can now be null",
            "POST /v1/keys: request/name has a tighter maxLength",
            "POST /v1/keys: request/role lost the value 'scorer'",
            "GET /healthz: was removed",
            "GET /v1/keys: parameters/limit was removed",
            "GET /v1/games: needs other credentials",
        ]:
            self.assertIn(expected, report.splitlines())

    def test_additions_and_looser_requests_pass(self):
        report = self.report(
            {
                "Player/allOf/1/properties/nickname": {"type": "string"},
                "NewMatch/properties/venue": {"type": "string"},
                "NewKey/required": ["role"],
                "NewKey/properties/name/maxLength": 500,
                "Role/enum": ["viewer", "scorer", "organiser", "guest"],
            }
        )
        self.assertEqual(report, "")


class Releases(unittest.TestCase):
    def test_a_release_that_is_not_in_the_clone_is_named(self):
        with (
            mock.patch.object(api_compatibility, "RELEASES", ["0" * 40]),
            self.assertRaisesRegex(SystemExit, "The release 0+ is not in this clone"),
        ):
            api_compatibility.main([])
