//! A `u64` as hexadecimal text, because many JSON tools round numbers above 2^53.

use alloc::{format, string::String};
use serde::{Deserialize, Deserializer, Serializer, de::Error};

pub(crate) fn serialize<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&format!("{number:016x}"))
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    u64::from_str_radix(&String::deserialize(deserializer)?, 16)
        .map_err(|_| D::Error::custom("a seed is up to 16 hexadecimal digits"))
}
