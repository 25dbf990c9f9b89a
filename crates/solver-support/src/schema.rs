//! The JSON Schemas of what the answers of both solvers hold.

use std::borrow::Cow;

use grid_core::text::Choice;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::Count;
use crate::shape::{Named, Text};

/// Gives each type, under a name, the schema of the shape by way of which it is serialised.
#[doc(hidden)]
#[macro_export]
macro_rules! described_by {
    ($($name:literal: $answer:ty => $shape:ty,)+) => {$(
        impl schemars::JsonSchema for $answer {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                $name.into()
            }

            fn schema_id() -> std::borrow::Cow<'static, str> {
                concat!(module_path!(), "::", $name).into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                <$shape as schemars::JsonSchema>::json_schema(generator)
            }
        }
    )+};
}

impl JsonSchema for Count {
    fn schema_name() -> Cow<'static, str> {
        "Count".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "An exact whole number of any size.",
            "type": "string",
            "pattern": "^[0-9]+$",
        })
    }
}

impl<T> JsonSchema for Text<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        String::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}

impl<T: Choice> JsonSchema for Named<T> {
    fn schema_name() -> Cow<'static, str> {
        let path = std::any::type_name::<T>();
        path.rsplit("::").next().unwrap_or(path).into()
    }

    fn schema_id() -> Cow<'static, str> {
        std::any::type_name::<Self>().into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let names: Vec<String> = T::all().iter().map(T::to_string).collect();
        json_schema!({ "type": "string", "enum": names })
    }
}
