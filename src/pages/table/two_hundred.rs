//! The form for a hand of 200.

use maud::html;

use super::controls::{chip, contract, declarer, only_for, share};
use super::hand_form::{self, PLAYED, shares, ticked};
use crate::pages::common::{Fields, Visit};
use crate::pages::public::sheet::LoadedMatch;
use crate::rules::typed::Suit;
use crate::rules::typed::two_hundred::{Form, Options, Summary, TwoPlayerStock};
use crate::rules::{Json, Seat, Side};
use crate::service::Result;

const PASSED: &str = "passed";
const CARD_POINTS: u16 = 100;
/// The number of seats at which the last player, the fifth, neither bids nor scores.
const WITH_SHADOW: usize = 5;

pub fn draw(visit: &Visit, sheet: &LoadedMatch, values: Option<&Json>) -> hand_form::Summary {
    let options: Options = sheet.table.sheet.options.parse().unwrap_or_default();
    let summary: Summary = values.and_then(|it| it.parse().ok()).unwrap_or_default();
    let seats = sheet.seats.len();
    let bidders = &sheet.seats[..if seats == WITH_SHADOW { seats - 1 } else { seats }];
    let has_kitty = options.kitty || (seats == 6 && options.form != Some(Form::Rotating));
    let is_all_dealt = seats != 2 || options.two_player_stock != TwoPlayerStock::Unused;
    let also_bid = html! {
        @for (side, name) in sheet.sides.iter().enumerate() {
            @let seats = Vec::from_iter(sheet.table.sheet.sides[side].iter().map(|seat| seat.0.to_string()));
            span data-unless-declarer=(seats.join(" ")) {
                (chip("summary/also_bid", side, name)
                    .tick(summary.also_bid.iter().flatten().any(|it| it.index() == side)))
            }
        }
    };
    let played = html! {
        (declarer(visit, bidders, summary.declarer))
        (contract(visit, options.min_bid..=CARD_POINTS, 5, summary.contract.unwrap_or(options.min_bid)))
        @if has_kitty {
            @let label = visit.t("field-two-hundred-kitty_discarded");
            (visit.form("hand").field("summary/kitty_discarded", label).value_if(summary.kitty_discarded).count())
        }
        fieldset data-name="summary/points" data-sum=[is_all_dealt.then_some(CARD_POINTS)]
            data-less="summary/kitty_discarded" data-needed {
            legend { (visit.t("phone-points-taken")) }
            @for (side, name) in sheet.sides.iter().enumerate() {
                (share("summary/points", side, name, summary.points.as_ref().and_then(|it| it.get(side)), html! {}))
            }
        }
        @if options.defenders_must_bid {
            fieldset data-name="summary/also_bid" {
                legend { (visit.t("field-two-hundred-also_bid")) }
                div.chips { (also_bid) }
                p.hint { (visit.t("phone-also-bid-about")) }
            }
        }
        @if let Some(trump) = summary.trump { input type="hidden" name="summary/trump" value=(trump); }
    };
    hand_form::Summary {
        kinds: [PLAYED].into_iter().chain((!options.dealer_must_bid).then_some(PASSED)).collect(),
        chosen: if summary.passed { PASSED } else { PLAYED },
        fields: only_for(PLAYED, played),
    }
}

pub fn read(fields: &Fields, sides: usize) -> Result<Summary> {
    if fields.text("kind") == PASSED {
        return Ok(Summary { passed: true, ..Summary::default() });
    }
    Ok(Summary {
        declarer: Some(Seat(fields.required("summary/declarer")?)),
        contract: Some(fields.required("summary/contract")?),
        points: shares(fields, "summary/points", sides)?,
        also_bid: Some(fields.ticked("summary/also_bid")?.into_iter().map(Side).collect()),
        trump: ticked::<Vec<Suit>>(fields, "summary/trump")?.pop(),
        kitty_discarded: fields.optional("summary/kitty_discarded")?,
        passed: false,
    })
}
