//! Takes a sheet up where another left off.

use serde_json::Value;

use super::scorer::OpenSheet;
use crate::rules::json::{pointer_segment, unknown_field};
use crate::rules::parts::{check_length, check_seat, check_within};
use crate::rules::{Code, Json, MAX_HANDS, Refusal, Scorer, SheetStart};

/// Gives a sheet that was opened at the start's totals the rest of that start. The pointer is into the start.
pub(super) fn take_up(sheet: &mut OpenSheet, start: &SheetStart) -> Result<(), Refusal> {
    // The checks that games share with summaries have that code.
    take_up_each_part(sheet, start).map_err(|refusal| Refusal { code: Code::InvalidRequest, ..refusal })
}

fn take_up_each_part(sheet: &mut OpenSheet, start: &SheetStart) -> Result<(), Refusal> {
    if let Some(played) = start.hands_played {
        check_within("/hands_played", played, 0..=MAX_HANDS as i64 - 1)?;
        sheet.tally.begin_after(played);
    }
    if let Some(dealer) = start.next_dealer {
        check_seat("/next_dealer", dealer, sheet.seats)?;
        sheet.tally.deal_next(dealer);
    }
    if let Some(stated) = &start.state {
        take_up_state(sheet, stated).map_err(|refusal| refusal.under("/state"))?;
    }
    if start.next_dealer.is_some_and(|dealer| dealer != sheet.next_dealer()) {
        return Err(Code::InvalidRequest.because("start-impossible").under("/next_dealer"));
    }
    Ok(())
}

fn take_up_state(sheet: &mut OpenSheet, stated: &Json) -> Result<(), Refusal> {
    let stated = Value::Object(stated.parse()?);
    let mut state: Value = sheet.state().parse()?;
    overlay(&mut state, &stated)?;
    sheet.game_sheet.take_up(&Json::of(&state), &mut sheet.tally)?;
    check_known(&stated, &sheet.game_sheet.state_schema())
}

/// Lays what is stated over a new sheet's state. A list that is not empty there has an item for each seat or side.
fn overlay(own: &mut Value, stated: &Value) -> Result<(), Refusal> {
    match (own, stated) {
        (Value::Object(own), Value::Object(stated)) => stated.iter().try_for_each(|(name, value)| {
            overlay(own.entry(name).or_insert(Value::Null), value).map_err(|it| it.under(pointer_segment(name)))
        }),
        (Value::Array(own), Value::Array(stated)) if !own.is_empty() => {
            check_length("", stated, own.len())?;
            let mut pairs = own.iter_mut().zip(stated).enumerate();
            pairs
                .try_for_each(|(index, (own, stated))| overlay(own, stated).map_err(|it| it.under(format!("/{index}"))))
        }
        (own, _) => {
            own.clone_from(stated);
            Ok(())
        }
    }
}

/// Refuses a field that the schema lacks. A state's own type takes any, since it is also read from storage.
fn check_known(stated: &Value, schema: &Value) -> Result<(), Refusal> {
    for (index, item) in stated.as_array().into_iter().flatten().enumerate() {
        check_known(item, &schema["items"]).map_err(|refusal| refusal.under(format!("/{index}")))?;
    }
    for (name, value) in stated.as_object().into_iter().flatten() {
        let outcome = match schema["properties"].get(name) {
            Some(field) => check_known(value, field),
            None => {
                let known = schema["properties"].as_object().into_iter().flatten().map(|(name, _)| name.as_str());
                Err(unknown_field(name, Vec::from_iter(known).join(", ")))
            }
        };
        outcome.map_err(|refusal| refusal.under(pointer_segment(name)))?;
    }
    Ok(())
}
