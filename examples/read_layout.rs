//! Reading a layout, and showing its errors. Give it a file, or let it take the samples.

use battleship_core::{LayoutParser, Rules};
use battleship_store::{FileCause, LayoutFile};

fn main() {
    let samples = ["shared", "faulty"]
        .map(|name| format!("{}/layouts/{name}.txt", env!("CARGO_MANIFEST_DIR")));
    let paths = std::env::args().nth(1).map_or(samples.into(), |path| vec![path]);
    let parser = LayoutParser::new(Rules::shared().fleet());

    for path in paths {
        match LayoutFile::new(path).read(&parser) {
            Ok(layout) => println!("{layout}"),
            Err(error) => {
                // Ready to show...
                println!("{}\n", error.report());
                // ...or as values, for an editor to underline.
                if let FileCause::Layout(error) = error.cause() {
                    for fault in error.faults() {
                        println!(
                            "line {:?}, bytes {:?}: {}",
                            fault.line(),
                            fault.span(),
                            fault.cause()
                        );
                    }
                }
            }
        }
    }
}
