"""circles.py on small crates whose circles are known."""

import tempfile
import unittest
from pathlib import Path

from circles import Crate, circles


def count_circles(files: dict[str, str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        for name, code in files.items():
            file = Path(folder, name)
            file.parent.mkdir(exist_ok=True)
            file.write_text(code)
        return len(list(circles(Crate(Path(folder)).imports())))


class Circles(unittest.TestCase):
    def with_b(self, code: str) -> int:
        """The circles of a crate whose a.rs imports from its b.rs, which also holds `code`."""
        root = "mod a; mod b; pub use a::A; pub use b::{B, C as D};"
        a = "use crate::D; pub struct A;"
        return count_circles({"lib.rs": root, "a.rs": a, "b.rs": "pub struct B; pub struct C;\n" + code})

    def test_every_way_to_name_an_item_closes_a_circle(self) -> None:
        for code in (
            "use crate::A;",
            "use super::{B as E, a::{self, A}};",
            "use crate::a::*;",
            "use crate::a; fn f() -> a::A {}",
            "fn f(quote: char) { if quote == '\"' { crate::A::new(\"\") } }",
        ):
            self.assertEqual(self.with_b(code), 1, code)

    def test_comments_strings_tests_and_other_crates_close_none(self) -> None:
        for code in (
            "/// [`A`](crate::A)",
            'const S: &str = "use crate::A;";',
            "#[cfg(test)]\nmod tests {\n    use crate::A;\n}",
            "use other::a::A;",
        ):
            self.assertEqual(self.with_b(code), 0, code)

    def test_a_folder_root_counts_once_it_defines_what_its_child_takes(self) -> None:
        files = {"lib.rs": "mod m;", "m/mod.rs": "mod c; pub use c::C; struct M;", "m/c.rs": "use super::M;"}
        self.assertEqual(count_circles(files), 1)

    def test_a_long_circle_is_found(self) -> None:
        files = {f"{name}.rs": f"use crate::{other}::X;" for name, other in ("ab", "bc", "ca")}
        files = {name: code.replace("X;", "X as Y; pub struct X;") for name, code in files.items()}
        self.assertEqual(count_circles({"lib.rs": "mod a; mod b; mod c;", **files}), 1)
