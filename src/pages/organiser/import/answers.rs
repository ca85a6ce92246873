//! What an import's form sends: the file, and all that has been said about it so far.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::{Markup, html};
use strum::VariantArray;

use crate::files::{Parameter, ReadOptions, RowUse};
use crate::model::{Column, Letters, MAX_COLUMNS};
use crate::pages::common::Visit;
use crate::service::etag::{etag_of, to_json};
use crate::service::{Error, Result, say};

/// The fields besides the parameters that bear on what an import does.
const OTHER_FIELDS: [&str; 3] = ["replace", "game", "best"];

pub struct Sent {
    pub file: Vec<u8>,
    pub options: ReadOptions,
    /// Each parameter's value, which is empty where it is left to the import.
    values: Vec<(Parameter, String)>,
    /// The refusal of a value that is not of the right form. The preview is drawn without it.
    pub slip: Option<Error>,
    pub replace: bool,
    /// What tells this way of reading the file from every other.
    pub digest: String,
    /// Whether the reader has seen just this reading, and asks to import it.
    pub is_agreed: bool,
}

impl Sent {
    pub fn of(visit: &Visit) -> Result<Sent> {
        let fields = &visit.fields;
        let file = file(visit).ok_or_else(|| Error::invalid("/file", say!("desk-file-needed")))?;
        let answer = fields.text("answer").split_once('=');
        let mut options = ReadOptions::default();
        let mut values = Vec::new();
        let mut slip = None;
        for &parameter in Parameter::VARIANTS {
            let name: &str = parameter.into();
            let value = answer.filter(|it| it.0 == name).map_or(fields.text(name), |it| it.1);
            if !value.is_empty() && options.set(parameter, value).is_none() {
                slip = Some(Error::invalid(
                    format!("/{name}"),
                    say!("desk-import-slip", name = name, value = value.to_owned()),
                ));
            }
            values.push((parameter, value.to_owned()));
        }
        // What was said of the columns was said of those on the screen.
        let is_another_table = ["shape", "sheet"].into_iter().any(|name| fields.is_changed(name));
        let meanings = &mut options.answers.columns;
        if is_another_table {
            meanings.0.clear();
        }
        for at in (0..MAX_COLUMNS).filter(|_| !is_another_table) {
            let name = format!("column/{}", Letters(at));
            if let Some(meaning) = fields.optional::<Column>(&name)?.filter(|_| fields.is_changed(&name)) {
                meanings.0.insert(at, meaning);
            }
        }
        let is_another_sheet = fields.is_changed("sheet");
        options.rows.0.retain(|_, _| !is_another_sheet);
        for row in fields.list::<u32>("shown_rows")? {
            let name = format!("row/{row}");
            if fields.is_changed(&name) && !is_another_sheet {
                options.rows.0.insert(row, if fields.is_ticked(&name) { RowUse::Read } else { RowUse::Ignore });
            }
        }
        for (parameter, value) in &mut values {
            match parameter {
                Parameter::Columns => *value = options.answers.columns.to_string(),
                Parameter::Rows => *value = options.rows.to_string(),
                _ => {}
            }
        }
        let digest = etag_of(&to_json(&(&values, OTHER_FIELDS.map(|name| fields.text(name)))));
        let is_agreed = fields.text("for_real") == digest && fields.upload().is_none();
        Ok(Sent { file, options, values, slip, replace: fields.is_ticked("replace"), digest, is_agreed })
    }

    pub fn value(&self, parameter: Parameter) -> &str {
        self.values.iter().find(|it| it.0 == parameter).map_or("", |it| &it.1)
    }
}

/// Returns the file that was just chosen, or else the one that the form carried.
fn file(visit: &Visit) -> Option<Vec<u8>> {
    let kept = || STANDARD.decode(visit.fields.text("kept")).ok().filter(|bytes| !bytes.is_empty());
    visit.fields.upload().map(<[u8]>::to_vec).or_else(kept)
}

pub fn kept_field(visit: &Visit) -> Option<Markup> {
    file(visit).map(|bytes| html! { input type="hidden" name="kept" value=(STANDARD.encode(bytes)); })
}
