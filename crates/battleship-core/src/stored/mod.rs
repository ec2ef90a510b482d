//! serde support. A type with invariants is written as a plain form, and read back through its
//! constructor. `growing` tells how a form gains a field, and `legacy` reads the older forms.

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
mod growing;
pub(crate) mod hex;
mod legacy;
mod seats;
mod shots;
mod values;

type Invalid = alloc::boxed::Box<dyn core::error::Error + Send + Sync>;
