//! The two cookies: the key that a browser signed in with, and its language. The API reads neither.

use actix_web::http::header;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::http::Request;
use crate::service::Caller;
use crate::text::Language;

const KEY: &str = "cardroom_key";
const LANGUAGE: &str = "cardroom_language";
const DAY: u32 = 24 * 60 * 60;

fn read<'a>(request: &'a Request, name: &str) -> Option<&'a str> {
    let lines = request.headers.get_all(header::COOKIE).filter_map(|line| std::str::from_utf8(line.as_bytes()).ok());
    lines.flat_map(|line| line.split(';')).find_map(|cookie| cookie.trim().strip_prefix(name)?.strip_prefix('='))
}

fn write(name: &str, value: &str, days: u32) -> String {
    format!("{name}={value}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax", days * DAY)
}

pub(super) fn caller(request: &Request) -> Caller {
    let secret = read(request, KEY).and_then(|text| String::from_utf8(URL_SAFE_NO_PAD.decode(text).ok()?).ok());
    secret.map_or(Caller::Anonymous, |secret| Caller::bearing(&secret))
}

/// Returns the cookie that keeps a key. It is `Secure` only over HTTPS, since a laptop in a hall serves plain HTTP,
/// where a browser would drop such a cookie.
pub fn remember_key(request: &Request, secret: &str) -> String {
    let is_secure = request.header(header::ORIGIN).is_some_and(|origin| origin.starts_with("https://"));
    write(KEY, &URL_SAFE_NO_PAD.encode(secret), 30) + if is_secure { "; Secure" } else { "" }
}

pub fn forget_key() -> String {
    write(KEY, "", 0)
}

pub(super) fn language(request: &Request) -> Option<Language> {
    read(request, LANGUAGE).and_then(Language::from_tag)
}

pub(super) fn remember_language(language: Language) -> String {
    write(LANGUAGE, language.tag(), 365)
}
