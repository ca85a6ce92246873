//! Draws the sheet of a preview, with a choice for each column and a tick for each row.

use maud::{Markup, html};
use strum::VariantArray;

use super::preview::Preview;
use crate::files::{self, Reading, RowUse};
use crate::model::{Column, Shape};
use crate::pages::common::{Form, scrolling};
use crate::service::{input, say};

pub fn draw(form: &Form, preview: &Preview, reading: &Reading) -> Markup {
    let visit = form.visit;
    let offered = files::meanings(reading.shape.unwrap_or(Shape::ColumnPerRound));
    let choices = |own: Column| {
        let choice = |&it: &Column| (it.as_ref().to_owned(), visit.say(files::meaning_words(it)));
        Vec::from_iter(Column::VARIANTS.iter().filter(|it| **it == own || offered.contains(it)).map(choice))
    };
    let is_read = |row: u32| {
        let is_ignored = preview.sent.options.rows.get(row) == Some(RowUse::Ignore);
        row > reading.header_row && !is_ignored && preview.file.skipped().binary_search(&row).is_err()
    };
    let faulty = preview.file.error().and_then(|error| error.row);
    let table = html! {
        table.cells {
            thead {
                tr {
                    th { span.unseen { (visit.t("desk-sheet-row")) } }
                    @for it in &reading.columns {
                        @let label = visit.say(say!("desk-sheet-column", letters = it.column.clone()));
                        @let field = form.field(format!("column/{}", it.column), label).value(it.meaning.as_ref());
                        th scope="col" { (field.select(&choices(it.meaning))) }
                    }
                }
            }
            tbody {
                @for (index, &(number, ref cells)) in reading.rows.iter().enumerate() {
                    @let is_header = number == reading.header_row;
                    tr.titles[is_header].unread[!is_header && !is_read(number)].faulty[faulty == Some(number)]
                        .cut[reading.cuts.contains(&index)] {
                        th scope="row" {
                            @if number > reading.header_row {
                                (form.field(format!("row/{number}"), number.to_string()).tick(is_read(number)))
                            } @else {
                                (number)
                            }
                        }
                        @for (cell, it) in cells.iter().zip(&reading.columns) {
                            td.unread[it.meaning == Column::Ignore] { bdi title=(cell) { (cell) } }
                        }
                    }
                }
            }
        }
    };
    let shown = Vec::from_iter(reading.rows.iter().map(|row| row.0));
    html! {
        input type="hidden" name="shown_rows" value=(input::listed(&shown));
        (scrolling(&visit.t("desk-the-sheet"), table))
    }
}
