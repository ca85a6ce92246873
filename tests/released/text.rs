use std::borrow::Cow;

use cardroom::rules::{Seat, Side};
use cardroom::text::{Language, Message, Param};

use crate::shapes::*;

#[test]
fn languages() {
    variants!(Language { English, Russian } _);
    traits!(Language: Copy + Debug + Default + Eq + Hash);
    items! {
        Language::ALL: &'static [Language];
        Language::tag: fn(Language) -> &'static str;
        Language::from_tag: fn(&str) -> Option<Language>;
        Language::knows: fn(Language, &str) -> bool;
    }
}

#[test]
fn messages() {
    variants!(Param { Number(i64), Text(Cow<'static, str>), Nested(Box<Message>) } _);
    traits!(Message, Param: Clone + Debug + PartialEq);
    traits!(u8, u16, u32, u64, usize, i8, i16, i32, i64, &'static str, String, Message, Seat, Side: Into<Param>);
    items! {
        Message::key: fn(&Message) -> &str;
        Message::words: fn(&Message, Language) -> String;
        Message::try_words: fn(&Message, Language) -> Option<String>;
    }
    fn _generic<Name: Into<Cow<'static, str>>, Value: Into<Param>>() {
        items! {
            Message::new: fn(Name) -> Message;
            Message::with: fn(Message, Name, Value) -> Message;
        }
    }
}
