//! The fields that tournaments and leagues share: a count, tie-breaks and categories.

use maud::{Markup, html};

use super::parts::{or_none, terms};
use crate::pages::common::{Choice, Fields, Form};
use crate::service::regulations::MAX_CATEGORIES;
use crate::service::{Result, say};
use crate::tournament::category::Category;
use crate::tournament::count::{Count, CountBy};

/// The fewest fields for tie-breaks.
const TIEBREAK_FIELDS: usize = 4;

/// Draws the count whose fields' names begin with `at`. Its `best` is left out where the form has that elsewhere.
pub fn count(form: &Form, at: &str, legend: &'static str, count: Count, has_best: bool) -> Markup {
    let visit = form.visit;
    let field = |name: &str, key| form.field(format!("{at}/{name}"), visit.t(key));
    let by = count.by.unwrap_or(CountBy::Sum);
    let fields = html! {
        @if has_best { (field("best", "desk-count-best").value_if(count.best).count()) }
        (field("drop_worst", "desk-count-drop-worst").value_if(count.drop_worst).count())
        (field("drop_best", "desk-count-drop-best").value_if(count.drop_best).count())
        (field("by", "desk-count-by").value(by.as_ref()).select(&terms(visit, "count", ["sum", "mean"])))
        (field("minimum", "desk-count-minimum").value_if(count.minimum).count())
    };
    form.group(at, &visit.t(legend), fields)
}

/// Reads a count, or `None` if all results are simply added up.
pub fn read_count(fields: &Fields, at: &str) -> Result<Option<Count>> {
    let number = |name| fields.optional(&format!("{at}/{name}"));
    let mut count = Count::default();
    count.by = fields.optional(&format!("{at}/by"))?;
    count.best = number("best")?;
    count.drop_worst = number("drop_worst")?;
    count.drop_best = number("drop_best")?;
    count.minimum = number("minimum")?;
    Ok(as_read(&count))
}

/// Returns a count as its fields give it back, without what goes without saying.
pub fn as_read(count: &Count) -> Option<Count> {
    let mut count = *count;
    count.by.take_if(|by| *by == CountBy::Sum);
    Some(count).filter(|count| *count != Count::default())
}

/// Draws a list of tie-breaks, with room for one more.
pub fn tiebreaks(form: &Form, at: &str, legend: &'static str, chosen: &[&str], all: Vec<Choice>) -> Markup {
    let count = TIEBREAK_FIELDS.max(chosen.len() + 1).min(all.len());
    let all = or_none(all);
    let fields = html! {
        @for index in 0..count {
            (form.field(format!("{at}/{index}"), (index + 1).to_string()).value_if(chosen.get(index)).select(&all))
        }
    };
    form.group(at, &form.visit.t(legend), fields)
}

/// Draws the categories, with room for two more.
pub fn categories(form: &Form, categories: &[Category]) -> Markup {
    let visit = form.visit;
    let blank = Category::default();
    html! {
        div.fields {
            @for index in 0..MAX_CATEGORIES.min(categories.len() + 2) {
                @let it = categories.get(index).unwrap_or(&blank);
                @let field = |name: &str, key| form.field(format!("categories/{index}/{name}"), visit.t(key));
                (form.group(&format!("categories/{index}"), &visit.say(say!("desk-category", number = index + 1)),
                    html! {
                    (field("name", "desk-title").value(&it.name).text())
                    (field("born_from", "desk-born-from").value_if(it.born_from).count())
                    (field("born_to", "desk-born-to").value_if(it.born_to).count())
                    (field("tag", "desk-tag").value_if(it.tag.as_ref()).text())
                }))
            }
        }
    }
}

/// Reads the categories that are not left blank.
pub fn read_categories(fields: &Fields) -> Result<Vec<Category>> {
    let mut all = Vec::new();
    for index in 0..MAX_CATEGORIES {
        let name = |name| format!("categories/{index}/{name}");
        let mut category = Category::default();
        category.born_from = fields.optional(&name("born_from"))?;
        category.born_to = fields.optional(&name("born_to"))?;
        category.tag = fields.filled(&name("tag"));
        if category != Category::default() || fields.is_ticked(&name("name")) {
            category.name = fields.required_text(&name("name"))?;
            all.push(category);
        }
    }
    Ok(all)
}
