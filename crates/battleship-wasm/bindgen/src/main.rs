//! `battleship-bindgen MODULE FOLDER` writes a module's JavaScript. An installed `wasm-bindgen` would
//! have to be of the very version that the module was built with.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] =
        Vec::from_iter(env::args_os()).try_into().map_err(|_| "give a module and a folder")?;
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
