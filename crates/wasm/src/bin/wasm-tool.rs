//! The Rust half of the package's build; `scripts/build.ts` runs it. Being in the workspace, it
//! always has the version of wasm-bindgen that the modules were built with.
//!
//! `wasm-tool schemas` prints the JSON Schemas of the answers, and `wasm-tool bind WASM FOLDER NAME`
//! writes a module's JavaScript glue.

use std::error::Error;

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value};
use solver_support::shape::Named;
use wasm_bindgen_cli_support::Bindgen;

/// The definitions of these types, as they are serialised, and of all that they hold.
macro_rules! definitions {
    ($($answer:ty),+ $(,)?) => {{
        let mut generator = SchemaSettings::draft07().for_serialize().into_generator();
        $(generator.subschema_for::<$answer>();)+
        generator.take_definitions(true)
    }};
}

fn minecount() -> Map<String, Value> {
    use minecount::answer::*;
    use minecount::format::Format;
    use minecount::{FirstClick, Preset, Strength, Symmetry};
    definitions![
        Layouts,
        Residue,
        ByMines,
        Fit,
        Probabilities,
        WhatIf,
        Hint,
        Explanation,
        CellExplanation,
        Checked,
        Played,
        Sample,
        Review,
        Status,
        Named<FirstClick>,
        Named<Format>,
        Named<Preset>,
        Named<Strength>,
        Named<Symmetry>,
    ]
}

fn battleships() -> Map<String, Value> {
    use battleships_solver::Symmetry;
    use battleships_solver::answer::*;
    use battleships_solver::format::Format;
    definitions![
        Solved,
        Listed,
        Checked,
        Counted,
        Probabilities,
        EstimatedCount,
        EstimatedProbabilities,
        Target,
        Clues,
        Explanation,
        Graded,
        Hint,
        Standing,
        Tally,
        Named<Format>,
        Named<Symmetry>,
    ]
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["schemas"] => {
            let schemas =
                serde_json::json!({ "minecount": minecount(), "battleships": battleships() });
            println!("{schemas}");
        }
        ["bind", wasm, folder, name] => {
            let mut bindgen = Bindgen::new();
            bindgen.input_path(wasm).out_name(name).web(true)?.typescript(true);
            bindgen.remove_name_section(true).omit_default_module_path(true).generate(folder)?;
        }
        _ => return Err("usage: wasm-tool schemas | wasm-tool bind WASM FOLDER NAME".into()),
    }
    Ok(())
}
