//! Options that are one of a few numbers.

/// Declares a number that can only be one of those listed. Its schema lists them too, so a form can offer them.
macro_rules! listed_number {
    ($(#[$doc:meta])* $name:ident: $($value:literal),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "u8")]
        pub struct $name(u8);

        impl TryFrom<u8> for $name {
            type Error = &'static str;

            fn try_from(number: u8) -> Result<$name, &'static str> {
                let is_listed = [$($value),+].contains(&number);
                is_listed.then_some($name(number)).ok_or(concat!("expected one of ", stringify!($($value),+)))
            }
        }

        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                let number = utoipa::openapi::Object::builder().schema_type(utoipa::openapi::Type::Integer);
                number.enum_values(Some([$($value),+])).into()
            }
        }

        impl utoipa::ToSchema for $name {}
    };
}
pub(crate) use listed_number;
