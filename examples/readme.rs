//! Compiles and runs the Rust in the project's README as a doctest.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
