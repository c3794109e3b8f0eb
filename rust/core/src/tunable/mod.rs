//! Numbers that a designer sets, each with a name and a range.

mod table;

/// An invalid value. The message starts with the field's name.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{field} {reason}")]
pub struct InvalidValue {
    pub field: &'static str,
    pub reason: String,
}

pub(crate) fn check_range(
    field: &'static str,
    value: f64,
    min: f64,
    max: f64,
) -> Result<(), InvalidValue> {
    if (min..=max).contains(&value) {
        return Ok(());
    }
    let reason = format!("must be a number from {min} to {max}, but is {value}");
    Err(InvalidValue { field, reason })
}

pub(crate) fn check_not_negative(field: &'static str, value: i64) -> Result<(), InvalidValue> {
    if value >= 0 {
        return Ok(());
    }
    Err(InvalidValue { field, reason: format!("must be 0 or more, but is {value}") })
}

/// One number of a config, for code that goes through them all or finds one by name.
pub struct Tunable<'a> {
    pub name: &'static str,
    pub value: &'a mut f64,
    pub min: f64,
    pub max: f64,
}

/// Declares a struct from rows of `name: default, min, max;`, then any fields that are not numbers.
/// It skips the inspector's groups and sliders in the rows of `config_table`.
macro_rules! tunables {
    (
        $(#[$meta:meta])*
        $name:ident { $($(@$group:literal)? $field:ident: $default:expr, $min:expr, $max:expr $(, $slider:tt)?;)* }
        $(and { $($other:ident: $type:ty,)* })?
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
        pub struct $name {
            $(pub $field: f64,)*
            $($(pub $other: $type,)*)?
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* $($($other: Default::default(),)*)? }
            }
        }

        // Not every struct has its numbers looked up by name.
        #[allow(dead_code)]
        impl $name {
            pub(crate) const COUNT: usize = [$(stringify!($field)),*].len();

            pub(crate) fn tunables(&mut self) -> [$crate::Tunable<'_>; Self::COUNT] {
                [$($crate::Tunable {
                    name: stringify!($field),
                    value: &mut self.$field,
                    min: $min,
                    max: $max,
                }),*]
            }

            pub fn check_ranges(&self) -> Result<(), $crate::InvalidValue> {
                $($crate::tunable::check_range(stringify!($field), self.$field, $min, $max)?;)*
                Ok(())
            }
        }
    };
}

pub(crate) use tunables;
