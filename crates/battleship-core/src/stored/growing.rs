//! Forms that can gain fields, in positional formats such as postcard too.
//!
//! JSON names its fields, so a missing one can take its default. A positional format does not, so
//! there a form is written as a mark, the number of its fields, and those fields. The mark is a value
//! with which no form of the releases up to 0.2 could start.

use super::Invalid;
use core::{fmt, marker::PhantomData};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, DeserializeSeed, Error, SeqAccess, Visitor, value},
};

/// A struct that gains a field by appending it with `#[serde(default)]`, and raising `FIELDS`.
pub(super) trait Form: Serialize + DeserializeOwned {
    const FIELDS: usize;

    /// How many fields it writes. It may leave out a last one that has its default.
    fn written(&self) -> usize {
        Self::FIELDS
    }
}

/// How the releases up to 0.2 wrote a [`Form`] in a positional format.
pub(super) trait Unmarked: Form {
    /// The value that came first.
    type First: Serialize + DeserializeOwned + PartialEq;
    /// The values after it.
    type Rest: DeserializeOwned;
    /// A first value that was never written.
    const MARK: Self::First;

    fn upgrade(first: Self::First, rest: Self::Rest) -> Result<Self, Invalid>;
}

pub(super) struct Growing<F>(pub F);

impl<F: Unmarked> Serialize for Growing<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => self.0.serialize(serializer),
            false => (F::MARK, self.0.written(), &self.0).serialize(serializer),
        }
    }
}

impl<'de, F: Unmarked> Deserialize<'de> for Growing<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => F::deserialize(deserializer).map(Self),
            false => deserializer.deserialize_tuple(3, MarkedOrNot(PhantomData)).map(Self),
        }
    }
}

struct MarkedOrNot<F>(PhantomData<F>);

impl<'de, F: Unmarked> Visitor<'de> for MarkedOrNot<F> {
    type Value = F;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("stored Battleship data")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<F, A::Error> {
        let cut_short = || A::Error::custom("the data is cut short");
        let first = values.next_element()?.ok_or_else(cut_short)?;
        if first != F::MARK {
            let rest = values.next_element()?.ok_or_else(cut_short)?;
            return F::upgrade(first, rest).map_err(A::Error::custom);
        }
        let count = values.next_element()?.ok_or_else(cut_short)?;
        if count > F::FIELDS {
            return Err(A::Error::custom("the data is from a newer version"));
        }
        values.next_element_seed(Fields(count, PhantomData))?.ok_or_else(cut_short)
    }
}

/// Reads so many fields of `F`. The others take their defaults.
struct Fields<F>(usize, PhantomData<F>);

impl<'de, F: Form> DeserializeSeed<'de> for Fields<F> {
    type Value = F;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<F, D::Error> {
        deserializer.deserialize_tuple(self.0, self)
    }
}

impl<'de, F: Form> Visitor<'de> for Fields<F> {
    type Value = F;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} fields", self.0)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<F, A::Error> {
        F::deserialize(value::SeqAccessDeserializer::new(fields))
    }
}
