//! One request for a page: its language, and the form that it sent.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::form::{FORM_NAME, SUBJECT};
use super::{Fields, Form, cookies, origin};
use crate::http::Request;
use crate::service::{Caller, Problem, Result};
use crate::text::{Language, Message};

pub struct Visit {
    /// The request, with its `caller` from the cookie, and its `language` from `?lang=` or the cookie if either is set.
    pub request: Request,
    /// The fields of the form that was sent, which are empty if there was none.
    pub fields: Fields,
    /// Why the form was refused, when its page is drawn again.
    pub(super) refusal: OnceLock<Problem>,
    refusal_shown: AtomicBool,
}

impl Visit {
    pub(super) fn new(mut request: Request) -> Visit {
        request.caller = cookies::caller(&request);
        request.language = asked_language(&request).or(cookies::language(&request)).unwrap_or(request.language);
        Visit { request, fields: Fields::default(), refusal: OnceLock::new(), refusal_shown: AtomicBool::new(false) }
    }

    /// Makes the visit for a request from a page's script, which may bear a token.
    /// Any other `Authorization` is a proxy's business.
    pub fn of_script(request: Request) -> Visit {
        let bearer = request.header("authorization").and_then(|it| it.strip_prefix("Bearer ")).map(Caller::bearing);
        let mut visit = Visit::new(request);
        visit.request.caller = bearer.unwrap_or(visit.request.caller);
        visit
    }

    pub async fn read_form(&mut self) -> Result<()> {
        origin::check(&self.request)?;
        self.fields = Fields::of(&self.request).await?;
        Ok(())
    }

    pub fn language(&self) -> Language {
        self.request.language
    }

    /// Returns the words of a message without parameters.
    pub fn t(&self, key: &'static str) -> String {
        self.say(Message::new(key))
    }

    pub fn say(&self, message: Message) -> String {
        message.words(self.language())
    }

    pub fn path(&self) -> &str {
        self.request.address.split('?').next().unwrap_or("/")
    }

    /// Returns this page's address, with these parameters in place of any of the same names.
    /// An empty value removes one.
    pub fn address_with(&self, changes: &[(&str, &str)]) -> String {
        let pairs = self.request.query.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let kept = pairs.filter(|(name, _)| *name != "done" && changes.iter().all(|(changed, _)| changed != name));
        let pairs = Vec::from_iter(kept.chain(changes.iter().copied().filter(|(_, value)| !value.is_empty())));
        let query = serde_urlencoded::to_string(pairs).unwrap_or_default();
        if query.is_empty() { self.path().to_owned() } else { format!("{}?{query}", self.path()) }
    }

    /// Starts drawing the form that the screen [takes](super::Screen::on) under this name.
    pub fn form(&self, action: &'static str) -> Form<'_> {
        Form::new(self, action)
    }

    pub(super) fn was_refused(&self, action: &str, subject: &str) -> bool {
        self.refusal.get().is_some() && self.fields.text(FORM_NAME) == action && self.fields.text(SUBJECT) == subject
    }

    /// Returns the refusal's words, if `belongs` accepts its pointer and it has not been shown yet.
    /// Fields ask first, then forms, then the page.
    pub(super) fn take_refusal(&self, belongs: impl FnOnce(&str) -> bool) -> Option<String> {
        let problem = self.refusal.get().filter(|problem| belongs(problem.pointer.as_deref().unwrap_or_default()))?;
        (!self.refusal_shown.swap(true, Ordering::Relaxed)).then(|| problem.message.words(self.language()))
    }

    pub(super) fn start_drawing(&self) {
        self.refusal_shown.store(false, Ordering::Relaxed);
    }
}

pub(super) fn asked_language(request: &Request) -> Option<Language> {
    Language::from_tag(&request.query::<String>("lang").ok()??)
}
