//! The shapes of the types that mirror the headers.

/// A type that owns a handle. A `shared` one may be cloned, and used by several threads at once.
macro_rules! object {
    ($(#[$doc:meta])* shared $name:ident) => {
        object!($(#[$doc])* #[doc = "\n A clone refers to the same object."] #[derive(Clone, Debug)] $name, ());
    };
    ($(#[$doc:meta])* exclusive $name:ident) => {
        object!($(#[$doc])* #[derive(Debug)] $name, std::cell::Cell<()>);
    };
    ($(#[$attribute:meta])* $name:ident, $sharing:ty) => {
        $(#[$attribute])*
        pub struct $name($crate::Handle, std::marker::PhantomData<$sharing>);

        impl $crate::Object for $name {
            #[inline]
            fn as_raw(&self) -> $crate::sys::wick_handle {
                self.0.as_raw()
            }

            #[inline]
            unsafe fn from_raw(raw: std::num::NonZeroU64) -> Self {
                // SAFETY: the caller gives the handle up.
                Self(unsafe { $crate::Handle::from_raw(raw) }, std::marker::PhantomData)
            }
        }
    };
}

macro_rules! enumeration {
    (
        $(#[$doc:meta])*
        $name:ident: $raw:ty, absent = $absent:literal { $($(#[$each_doc:meta])* $each:ident = $value:path,)* }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$each_doc])* $each,)*
        }

        impl $crate::abi::ToRaw for $name {
            type Raw = $raw;
            const ABSENT: $raw = $absent;

            #[inline]
            fn raw(&self) -> $raw {
                match self {
                    $(Self::$each => $value,)*
                }
            }
        }

        impl $crate::abi::FromRaw for $name {
            type Raw = $raw;
            const ABSENT: $raw = $absent;

            #[inline]
            #[allow(unreachable_patterns, reason = "C may have two names for a value")]
            unsafe fn adopt(raw: $raw) -> $crate::Result<Self> {
                match raw {
                    $($value => Ok(Self::$each),)*
                    _ => Err($crate::abi::unknown(stringify!($name), raw.into())),
                }
            }
        }
    };
}

macro_rules! flags {
    ($(#[$doc:meta])* $name:ident: $raw:ty { $($(#[$each_doc:meta])* $each:ident = $value:path,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $name($raw);

        impl $name {
            $($(#[$each_doc])* pub const $each: Self = Self($value);)*

            /// No flag.
            pub const fn empty() -> Self {
                Self(0)
            }

            /// Whether no flag is set.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether every flag of `other` is set.
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// These flags without those of `other`.
            pub const fn difference(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitOrAssign for $name {
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let all = [$((Self::$each, stringify!($each)),)*];
                let set: Vec<_> = all.iter().filter(|(flag, _)| self.contains(*flag)).map(|(_, name)| *name).collect();
                write!(f, "{}({})", stringify!($name), set.join(" | "))
            }
        }

        $crate::macros::scalar!($name: $raw, |own| own.0, |raw| Self(raw));
    };
}

/// Conversions that cannot fail, for a type whose absence is 0.
macro_rules! scalar {
    ($name:ty: $raw:ty, |$own:ident| $lower:expr, |$given:ident| $raise:expr) => {
        impl $crate::abi::ToRaw for $name {
            type Raw = $raw;
            const ABSENT: $raw = 0 as $raw;

            #[inline]
            fn raw(&self) -> $raw {
                let $own = *self;
                $lower
            }
        }

        impl $crate::abi::FromRaw for $name {
            type Raw = $raw;
            const ABSENT: $raw = 0 as $raw;

            #[inline]
            unsafe fn adopt($given: $raw) -> $crate::Result<Self> {
                Ok($raise)
            }
        }
    };
}

pub(crate) use {enumeration, flags, object, scalar};
