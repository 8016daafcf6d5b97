//! Something to say, before it is put into a language.

use fluent_bundle::{FluentArgs, FluentValue};

use super::language::Language;

/// The id of a message in the catalogues, with its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub id: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Arg {
    /// The same in every language, such as a move or a name.
    Text(String),
    Number(i64),
    Message(Message),
    /// Written with commas between.
    List(Vec<Arg>),
    /// Each begins a new line.
    Lines(Vec<Arg>),
}

impl Message {
    pub fn text(&self, language: Language) -> String {
        let value = |arg: &Arg| match arg {
            Arg::Number(number) => FluentValue::from(*number),
            other => FluentValue::from(other.text(language)),
        };
        let args: FluentArgs = self
            .args
            .iter()
            .map(|(name, arg)| (*name, value(arg)))
            .collect();
        (language.catalogue().format(self.id, &args))
            .or_else(|| Language::ENGLISH.catalogue().format(self.id, &args))
            .unwrap_or_else(|| self.id.to_owned())
    }

    pub fn english(&self) -> String {
        self.text(Language::ENGLISH)
    }
}

impl Arg {
    pub fn is_empty(&self) -> bool {
        matches!(self, Arg::List(items) if items.is_empty())
    }

    pub fn text(&self, language: Language) -> String {
        match self {
            Arg::Text(text) => text.clone(),
            Arg::Number(number) => number.to_string(),
            Arg::Message(message) => message.text(language),
            Arg::Lines(items) => items
                .iter()
                .flat_map(|item| ["\n".into(), item.text(language)])
                .collect(),
            Arg::List(items) => {
                let texts: Vec<String> = items.iter().map(|item| item.text(language)).collect();
                texts.join(", ")
            }
        }
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Arg {
        Arg::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Arg {
        Arg::Text(text.to_owned())
    }
}

impl From<char> for Arg {
    fn from(letter: char) -> Arg {
        Arg::Text(letter.into())
    }
}

impl From<i64> for Arg {
    fn from(number: i64) -> Arg {
        Arg::Number(number)
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Arg {
        Arg::Number(number as i64)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Arg {
        Arg::Message(message)
    }
}

impl<T: Into<Arg>> FromIterator<T> for Arg {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Arg {
        Arg::List(items.into_iter().map(Into::into).collect())
    }
}

/// Declares an enum of things to say. Each variant is the message of its name in kebab case, and its fields are
/// that message's arguments.
macro_rules! messages {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$variant_meta:meta])* $variant:ident $({ $($field:ident: $type:ty),* $(,)? })?),* $(,)?
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
        #[strum(serialize_all = "kebab-case")]
        // The names are the ids in one catalogue, so those of a game begin alike.
        #[allow(clippy::enum_variant_names)]
        $visibility enum $name {
            $($(#[$variant_meta])* $variant $({ $($field: $type),* })?),*
        }

        impl From<$name> for $crate::text::Message {
            fn from(message: $name) -> $crate::text::Message {
                let id = <&str>::from(&message);
                let args = match message {
                    $($name::$variant $({ $($field),* })? => {
                        vec![$($((stringify!($field), $crate::text::Arg::from($field))),*)?]
                    })*
                };
                $crate::text::Message { id, args }
            }
        }

        impl From<$name> for $crate::text::Arg {
            fn from(message: $name) -> $crate::text::Arg {
                $crate::text::Arg::Message(message.into())
            }
        }
    };
}

pub(crate) use messages;
