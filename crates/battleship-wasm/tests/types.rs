//! Checks that `js/json.d.ts` is what ts-rs makes of the Rust types. After changing one of them, run
//! `INSTA_UPDATE=always cargo test --workspace --all-features --test types` to write the file again.
//! A new type needs `#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]`.

use battleship_app::{Picture, Progress, Review, json};
use battleship_core::{AfterHit, Disclosure, Fleet, Letters, Mode, Scoring, Size, Spacing};
use std::{collections::BTreeMap, env, fs, path::Path};
use ts_rs::{Config, TS, TypeVisitor};

/// The declarations of the types visited and of all that they use, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        let config = Config::new().with_large_int("number");
        // Only our own types have a path.
        if T::output_path().is_none() {
            return;
        }
        // The paragraphs after the first are about Rust.
        let docs = T::docs().map(|docs| match docs.split_once(" *\n") {
            Some((summary, _)) => format!("{summary} */\n"),
            None => docs,
        });
        let text = format!("\n{}export {}\n", docs.unwrap_or_default(), T::decl(&config));
        match self.0.insert(T::ident(&config), text.clone()) {
            Some(earlier) => assert_eq!(earlier, text, "two types have the same name"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_typescript_types_are_those_of_the_rust_types() {
    let mut all = Declarations::default();
    <(json::Ask, Picture, Progress, Review, json::Scene, json::Rejection)>::visit_generics(
        &mut all,
    );
    <(json::About, json::Frame, json::Placed)>::visit_generics(&mut all);
    <(json::PositionOdds, json::Advice, json::NotTaken, json::Sheet)>::visit_generics(&mut all);
    <(json::Judgement, json::Panel, json::Score, json::Wording)>::visit_generics(&mut all);
    // `js/shapes.d.ts` uses these.
    <(AfterHit, Disclosure, Fleet, Letters, Mode, Scoring, Size, Spacing)>::visit_generics(
        &mut all,
    );

    let header = String::from("// Written by tests/types.rs, from the Rust types.\n");
    let text = header + &String::from_iter(all.0.into_values()).replace(" \n", "\n");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("js/json.d.ts");
    if env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        fs::write(&path, &text).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == text, "js/json.d.ts is out of date");
}
