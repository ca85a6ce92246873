//! A refusal in words for players: with names for seats, and with the table or the person that it is about.

use std::sync::Arc;

use super::{Visit, names_at};
use crate::http::App;
use crate::service::{Concern, Cx, Problem, Result, matches, players, say};
use crate::text::Message;

/// Returns the problem with its message worded for this page. What the visitor may not read stays unnamed.
pub async fn worded(app: &App, visit: &Arc<Visit>, problem: Problem) -> Problem {
    let unnamed = problem.message.for_page(&[], &[]);
    let Some(concern) = problem.concern else { return Problem { message: unnamed, ..problem } };
    let reader = visit.clone();
    let message = problem.message.clone();
    let named = app.service.read(visit.request.caller, move |cx| naming(cx, &reader, concern, &message)).await;
    Problem { message: named.unwrap_or(unnamed), ..problem }
}

fn naming(cx: &mut Cx, visit: &Visit, concern: Concern, message: &Message) -> Result<Message> {
    cx.for_page(visit.language());
    match concern {
        Concern::Player(id) => {
            Ok(say!("page-refusal-about", subject = players::get(cx, id)?.name, why = message.for_page(&[], &[])))
        }
        Concern::Match(id) => {
            let table = matches::get(cx, id)?;
            let (seats, sides) = names_at(cx, &table)?;
            let why = message.for_page(&seats, &sides);
            // A match's own page says in its heading which one it is.
            Ok(match table.round.zip(table.table).filter(|_| visit.request.id().ok() != Some(id)) {
                Some((round, table)) => {
                    say!(
                        "page-refusal-about",
                        subject = say!("desk-round-table", round = round, table = table),
                        why = why
                    )
                }
                None => why,
            })
        }
    }
}
