//! Arguments that name one of an enum's variants.

use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::{EnumMessage, ParseError, VariantArray};

/// Reads a variant's name. The help lists each one with its doc comment.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + EnumMessage + FromStr<Err = ParseError>,
    T: Into<&'static str> + Copy + Send + Sync,
{
    let value = |&variant: &T| match variant.get_documentation() {
        Some(help) => PossibleValue::new(variant.into()).help(help),
        None => PossibleValue::new(variant.into()),
    };
    PossibleValuesParser::new(T::VARIANTS.iter().map(value)).try_map(|name| name.parse())
}
