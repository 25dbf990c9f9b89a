//! Enums whose variants have names in files and on the command line.

use std::fmt::Display;

use crate::{Error, ErrorKind};

/// An enum whose variants display as their names.
pub trait Choice: Copy + Display + 'static {
    /// Every variant.
    fn all() -> &'static [Self];
}

/// Gives an enum that has a list `ALL` a `name` method, and `Display` and `FromStr` by that name.
#[doc(hidden)]
#[macro_export]
macro_rules! named_choices {
    ($choice:ty, $error:ty, { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $choice {
            /// Its name in files and on the command line. It displays as that, and parses from it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl $crate::text::Choice for $choice {
            fn all() -> &'static [Self] {
                &Self::ALL[..]
            }
        }

        impl ::std::fmt::Display for $choice {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl ::std::str::FromStr for $choice {
            type Err = $error;

            fn from_str(text: &str) -> ::std::result::Result<Self, $error> {
                $crate::text::choice_named(text, &Self::ALL[..]).map_err(<$error>::from)
            }
        }
    };
}

/// The choice whose displayed name is `text`, in any case.
///
/// # Errors
/// If none is; the message lists them all.
pub fn choice_named<T: Copy + Display>(text: &str, choices: &[T]) -> Result<T, Error> {
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    match names.iter().position(|name| name.eq_ignore_ascii_case(text.trim())) {
        Some(at) => Ok(choices[at]),
        None => {
            let message = format!("found {text:?}; the choices are {}", names.join(", "));
            Err(Error::new(ErrorKind::Syntax, message))
        }
    }
}
