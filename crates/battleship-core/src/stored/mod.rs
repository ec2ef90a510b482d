//! serde support. Users store these shapes, in positional formats too, so none can gain a field.
//! They grow by appended enum variants, and by values that were impossible before.
//!
//! A type with invariants is written as a plain form, and read back through its constructor.

/// Implements both serde traits for `$checked` by way of the plain type `$form`.
macro_rules! stored_as {
    ($checked:ty, $form:ty, write: $write:expr, read: $read:expr $(,)?) => {
        impl serde::Serialize for $checked {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $form = $write;
                write(self).serialize(serializer)
            }
        }
        stored_as!($checked, $form, read: $read);
    };
    ($checked:ty, $form:ty, read: $read:expr $(,)?) => {
        impl<'de> serde::Deserialize<'de> for $checked {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($form) -> Result<Self, super::Invalid> = $read;
                read(<$form>::deserialize(deserializer)?).map_err(serde::de::Error::custom)
            }
        }
    };
}

mod games;
pub(crate) mod hex;
mod shots;
mod values;

type Invalid = alloc::boxed::Box<dyn core::error::Error + Send + Sync>;
