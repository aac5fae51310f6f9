"""The generated program fails on each kind of break, and on nothing else."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

RELEASE = """
mod old { pub struct Moved(u8); }
pub use old::Moved;
pub struct Point { pub x: i32 }
#[non_exhaustive] pub struct Open { pub y: u8 }
pub enum Side { Left, Right(u8) }
pub trait Shape { fn area(&self) -> u8; fn name(&self) -> &str { "" } }
#[derive(Clone)] pub struct Handle(u16);
impl Handle { pub const fn size(&self, _: &str) -> &u16 { &self.0 } }
pub fn make(_: Moved, _: String) -> impl Clone {}
pub fn show<T: Clone>(_: T) {}
"""

BREAKS = {
    "removed item": ("pub fn make", "fn make"),
    "changed argument": ("_: String", "_: u8"),
    "changed result": ("impl Clone", "impl Sized"),
    "narrower bound": ("T: Clone", "T: Copy"),
    "lost const": ("const fn", "fn"),
    "new required method": ("fn area", "fn sides(&self); fn area"),
    "lost default method": ('-> &str { "" }', "-> &str;"),
    "new supertrait": ("trait Shape", "trait Shape: std::fmt::Debug"),
    "new field": ("pub x: i32", "pub x: i32, pub z: u8"),
    "changed field": ("pub y: u8", "pub y: Box<u8>"),
    "new variant": ("Left,", "Left, Middle,"),
    "lost trait": ("#[derive(Clone)]", ""),
    "lost auto trait": ("Handle(u16)", "Handle(u16, std::rc::Rc<u8>)"),
}

NO_BREAKS = {
    "nothing": ("Left", "Left"),
    "move between private modules": ("old", "new"),
    "alias of an equal struct": (
        "pub struct Point { pub x: i32 }",
        "pub struct Pair<T> { pub x: T } pub type Point = Pair<i32>;",
    ),
    "new field of an open struct": ("pub y: u8", "pub y: u8, pub z: u8"),
    "new default method": ("fn area", "fn sides(&self) {} fn area"),
    "wider argument": ("_: String", "_: impl Into<String>"),
}


class Breaks(unittest.TestCase):
    def execute(self, *command: str, text: str = "") -> subprocess.CompletedProcess[str]:
        environment = os.environ | {"RUSTC_BOOTSTRAP": "1"}
        return subprocess.run(
            command, input=text, cwd=self.folder, env=environment, capture_output=True, text=True
        )

    def succeed(self, *command: str, text: str = "") -> str:
        run = self.execute(*command, text=text)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def test_the_program_compiles_exactly_where_the_api_is_kept(self) -> None:
        self.folder = self.enterContext(tempfile.TemporaryDirectory())
        library = ["-", "--edition=2024", "--crate-type=lib"]
        as_json = ["-Zunstable-options", "--output-format=json"]
        self.succeed("rustdoc", *library, "--crate-name=sample", *as_json, text=RELEASE)
        generator = str(Path(__file__).resolve().parent)
        program = self.succeed(sys.executable, "-B", generator, "doc/sample.json")
        check = ["rustc", *library, "--emit=metadata"]
        for name, (old, new) in (BREAKS | NO_BREAKS).items():
            with self.subTest(name):
                self.assertIn(old, RELEASE)
                self.succeed(*check, "--crate-name=sample", text=RELEASE.replace(old, new))
                run = self.execute(*check, "--extern=sample=libsample.rmeta", text=program)
                self.assertEqual(run.returncode == 0, name in NO_BREAKS, run.stderr)


unittest.main()
