//! Draws one field of a form, with its label and its hint or refusal.

use maud::{Markup, html};

use super::shown::Shown;
use super::{Choice, Form};

pub struct Field<'a> {
    form: &'a Form<'a>,
    name: String,
    label: String,
    value: String,
    hint: Option<String>,
    required: bool,
    focused: bool,
    bare: bool,
}

/// A radio button or a checkbox that looks like a key.
pub struct Chip {
    pub value: String,
    pub words: String,
    /// What the chip shows in place of its words, which are then left to screen readers.
    pub sign: Option<String>,
}

impl From<Choice> for Chip {
    fn from((value, words): Choice) -> Chip {
        Chip { value, words, sign: None }
    }
}

/// What every kind of control needs.
struct Control {
    id: String,
    value: String,
    invalid: Option<&'static str>,
    described_by: Option<String>,
    focused: bool,
}

impl<'a> Field<'a> {
    pub(super) fn new(form: &'a Form<'a>, name: String, label: String) -> Field<'a> {
        Field { form, name, label, value: String::new(), hint: None, required: false, focused: false, bare: false }
    }

    pub fn value(self, value: impl ToString) -> Self {
        Field { value: value.to_string(), ..self }
    }

    pub fn value_if(self, value: Option<impl ToString>) -> Self {
        self.value(value.map(|value| value.to_string()).unwrap_or_default())
    }

    pub fn hint(self, hint: String) -> Self {
        Field { hint: Some(hint), ..self }
    }

    pub fn hint_if(self, hint: Option<String>) -> Self {
        Field { hint, ..self }
    }

    pub fn required(self) -> Self {
        Field { required: true, ..self }
    }

    pub fn focused(self, focused: bool) -> Self {
        Field { focused, ..self }
    }

    /// Shows the field's label to screen readers only.
    pub fn bare(self) -> Self {
        Field { bare: true, ..self }
    }

    pub fn text(self) -> Markup {
        self.input("text", "", None)
    }

    /// Draws an input for a whole number from 0 up.
    pub fn count(self) -> Markup {
        self.input("text", "number", Some("numeric"))
    }

    /// Draws an input for a number that may be negative, which the numeric keypads of some phones cannot type.
    pub fn number(self) -> Markup {
        self.input("text", "number", None)
    }

    pub fn date(self) -> Markup {
        self.input("date", "", None)
    }

    /// Draws an input for a time in RFC 3339 form, which a script turns into one for the reader's own time zone.
    pub fn moment(self) -> Markup {
        self.input("text", "moment", None)
    }

    /// Draws a password input, whose value is never sent back to the browser.
    pub fn secret(self) -> Markup {
        self.input("password", "", None)
    }

    pub fn file(self, endings: &str) -> Markup {
        self.draw("", |it| {
            html! {
                input type="file" id=(it.id) name=(self.name) accept=(endings) required[self.required]
                    autofocus[it.focused] aria-invalid=[it.invalid] aria-describedby=[&it.described_by];
            }
        })
    }

    pub fn lines(self, rows: u8) -> Markup {
        self.note(&self.value, None);
        self.draw("wide", |it| {
            html! {
                textarea id=(it.id) name=(self.name) rows=(rows) required[self.required] autofocus[it.focused]
                    aria-invalid=[it.invalid] aria-describedby=[&it.described_by] { "\n" (it.value) }
            }
        })
    }

    pub fn select(self, choices: &[Choice]) -> Markup {
        // A browser takes the first choice if none is marked.
        if let Some((value, words)) = choices.iter().find(|(value, _)| *value == self.value).or(choices.first()) {
            self.note(value, Some(if value.is_empty() { "" } else { words }));
        }
        self.draw("", |it| {
            html! {
                select id=(it.id) name=(self.name) required[self.required] autofocus[it.focused]
                    aria-invalid=[it.invalid] aria-describedby=[&it.described_by] {
                    @for (value, words) in choices { option value=(value) selected[*value == it.value] { (words) } }
                }
            }
        })
    }

    pub fn tick(self, ticked: bool) -> Markup {
        let words = self.form.visit.t(if ticked { "page-yes" } else { "page-no" });
        self.note(if ticked { "on" } else { "" }, Some(&words));
        let ticked = if self.form.is_returned() { self.form.visit.fields.is_ticked(&self.name) } else { ticked };
        self.draw("tick", |it| {
            html! {
                input type="checkbox" id=(it.id) name=(self.name) checked[ticked] autofocus[it.focused]
                    aria-invalid=[it.invalid] aria-describedby=[&it.described_by];
            }
        })
    }

    /// Draws a group of chips. If `several` can be chosen, the field's value has each on a line of its own.
    pub fn chips(self, chips: &[Chip], several: bool) -> Markup {
        let form = self.form;
        let is_stored = |chip: &&Chip| self.value.split('\n').any(|value| value == chip.value);
        let stored = Vec::from_iter(chips.iter().filter(is_stored).map(|chip| chip.words.as_str()));
        self.note(&self.value, Some(&stored.join(", ")));
        let sent = form.visit.fields.joined(&self.name);
        let chosen = if form.is_returned() && (several || !sent.is_empty()) { &sent } else { &self.value };
        let refusal = form.refusal_at(&self.name, &self.label);
        html! {
            fieldset.choosing data-name=(self.name) {
                legend.unseen[self.bare] { bdi { (self.label) } }
                div.chips {
                    @for Chip { value, words, sign } in chips {
                        label.chip.reddish[sign.as_ref().is_some_and(|sign| sign.contains(['♥', '♦']))] {
                            input type=(if several { "checkbox" } else { "radio" }) name=(self.name) value=(value)
                                checked[chosen.split('\n').any(|it| it == value)] required[self.required]
                                aria-label=[sign.as_ref().map(|_| words)];
                            bdi { (sign.as_ref().unwrap_or(words)) }
                        }
                    }
                }
                @if let Some(words) = refusal {
                    p.refusal role="alert" tabindex="-1" autofocus { (words) }
                } @else if let Some(hint) = &self.hint {
                    p.hint { (hint) }
                }
            }
        }
    }

    /// Draws a value that the reader cannot change. It follows what is stored, as a field that was left alone does.
    pub fn hidden(self) -> Markup {
        self.note(&self.value, Some(""));
        html! { input type="hidden" name=(self.name) value=(self.value); }
    }

    fn input(self, kind: &str, class: &str, keypad: Option<&str>) -> Markup {
        let is_secret = kind == "password";
        if !is_secret {
            self.note(&self.value, None);
        }
        self.draw(class, |it| {
            html! {
                input type=(kind) id=(it.id) name=(self.name) value=[(!is_secret).then_some(&it.value)]
                    inputmode=[keypad] autocomplete=(if is_secret { "current-password" } else { "off" })
                    required[self.required] autofocus[it.focused]
                    aria-invalid=[it.invalid] aria-describedby=[&it.described_by];
            }
        })
    }

    fn note(&self, value: &str, words: Option<&str>) {
        let Field { name, label, .. } = self;
        let words = words.map(str::to_owned);
        self.form.note(Shown { name: name.clone(), label: label.clone(), value: value.to_owned(), words });
    }

    fn draw(&self, class: &str, control: impl FnOnce(&Control) -> Markup) -> Markup {
        let form = self.form;
        let id = format!("{}-{}-{}", form.action, form.subject, self.name);
        let refusal = form.refusal_at(&self.name, &self.label);
        // A field that the form did not have when it was sent shows its own value.
        let typed = form.visit.fields.all(&self.name).next().filter(|_| form.is_returned());
        let it = Control {
            value: typed.unwrap_or(&self.value).to_owned(),
            invalid: refusal.as_ref().map(|_| "true"),
            described_by: (refusal.is_some() || self.hint.is_some()).then(|| format!("{id}-note")),
            focused: refusal.is_some() || (self.focused && form.visit.returned.is_none()),
            id,
        };
        html! {
            div class={ "field " (class) } data-name=(self.name) {
                label.unseen[self.bare] for=(it.id) { (self.label) }
                (control(&it))
                @if let Some(words) = refusal {
                    p.refusal id=[&it.described_by] role="alert" { (words) }
                } @else if let Some(hint) = &self.hint {
                    p.hint id=[&it.described_by] { (hint) }
                }
            }
        }
    }
}
