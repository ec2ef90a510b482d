//! Has the crate built again when the page gains or loses a file.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
