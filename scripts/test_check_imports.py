"""The check of imports, tried on small crates."""

import unittest

from check_imports import faults

SOUND = {
    "": "",
    "store": "pub struct Db;",
    "pages": "use crate::service::Cx;",
    "service": "pub use context::Cx;",
    "service/context": "use crate::store::Db; pub struct Cx;",
    "service/matches": "use self::edit::Edit;",
    "service/matches/edit": "use crate::service::{Cx, tokens}; fn seat() { tokens::revoke() }",
    "service/tokens": "use super::Cx; pub fn revoke() {}",
}


def report(changes):
    return list(faults({tuple(filter(None, name.split("/"))): text for name, text in (SOUND | changes).items()}))


class Imports(unittest.TestCase):
    def test_imports_that_run_one_way_pass(self):
        self.assertEqual(report({}), [])

    def test_a_page_may_not_reach_into_the_store(self):
        self.assertEqual(report({"pages": "fn f(_: crate::store::Db) {}"}), ["pages may not use store"])

    def test_a_cycle_is_found_through_a_path_a_folder_or_a_re_export(self):
        for module, text in [
            ("service/tokens", "fn f() { super::matches::check() }"),
            ("service/matches/edit", "use super::whole;"),
            ("service/context", "use super::tokens::{self, Token};"),
        ]:
            (fault,) = report({module: text})
            self.assertIn("a cycle", fault)
            self.assertIn("::".join(module.split("/")[:2]), fault)
