//! The core, through its public API only.

mod deductions;
mod drafts;
mod engine;
mod game_trees;
mod layout_errors;
mod layout_text;
mod named_sets;
mod placing;
#[cfg(feature = "serde")]
mod released;
mod rules;
mod scores;
mod shapes;
#[cfg(feature = "serde")]
mod stored;
mod support;
mod turn_model;
mod values;
mod views;
mod volleys;
