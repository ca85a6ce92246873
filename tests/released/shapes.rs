//! Statements about an item that compile only while they are true.

pub use std::error::Error;
pub use std::fmt::{Debug, Display};
pub use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// What every public type is without saying so.
pub trait Plain: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}

/// Stands for a value in code that never runs.
pub fn any<T>() -> T {
    unreachable!()
}

/// Each function or constant has this type.
macro_rules! items {
    ($($item:path: $type:ty;)*) => {
        $(let _: $type = $item;)*
    };
}

/// The types have these traits, and are [`Plain`].
macro_rules! traits {
    ($($type:ty),+: $($bounds:tt)+) => {{
        fn has<T: Plain + $($bounds)+>() {}
        $(has::<$type>();)+
    }};
}

/// The types are `Serialize`, and after `both:` also `Deserialize`.
macro_rules! serde {
    (both: $($type:ty),+) => {
        serde!($($type),+);
        $(let _ = serde_json::from_reader::<&[u8], $type>;)+
    };
    ($($type:ty),+) => {
        $(let _ = serde_json::to_string::<$type>;)+
    };
}

/// Each struct has these public fields and no others.
macro_rules! structs {
    ($($name:ident $(<$parameter:ty>)? { $($field:ident: $type:ty),+ $(,)? })+) => {
        $(let _ = |$name { $($field),+ }: $name $(<$parameter>)?| -> ($($type,)+) { ($($field,)+) };)+
    };
}

/// The enum has these variants with these fields, and no other variant unless `_` follows.
macro_rules! variants {
    ($name:ident { $($variant:ident $(($only:ty))? $({ $($field:ident: $type:ty),+ })?),+ $(,)? } $($rest:pat)?) => {
        $(let _ = || $name::$variant $((any::<$only>()))? $({ $($field: any::<$type>()),+ })?;)+
        let _ = |value: $name| match value {
            $($name::$variant { .. } => {})+
            $($rest => {})?
        };
    };
}

/// The trait can be implemented with only these methods, called as they are written, and shared as an object.
macro_rules! methods {
    ($name:ident { $(fn $method:ident($this:ty $(, $argument:ty)*) -> $result:ty;)+ }) => {{
        struct Outsider;
        impl $name for Outsider {
            $(fn $method(self: $this $(, _: $argument)*) -> $result {
                let _: fn($this $(, $argument)*) -> $result = <Self as $name>::$method;
                unreachable!()
            })+
        }
        fn shared(_: Box<impl Send + Sync + ?Sized>) {}
        shared(Box::new(Outsider) as Box<dyn $name>);
    }};
}
