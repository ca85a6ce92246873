//! The form for a hand of Thousand.

use maud::{Markup, html};

use super::controls::{chip, contract, declarer, group, only_for, share};
use super::hand_form::{self, PLAYED, shares, spelt, ticked, value_words};
use crate::pages::common::{Fields, Visit, card_face};
use crate::pages::public::sheet::LoadedMatch;
use crate::rules::Seat;
use crate::rules::typed::thousand::{Concession, Marriage, Options, Redeal, Summary, Thousand};
use crate::rules::typed::{Card, CardSet, Game};
use crate::service::Result;
use crate::service::matches::hands::StoredHand;

const CONCEDED: &str = "conceded";
const REDEAL: &str = "redeal";
const CARD_POINTS: u16 = 120;
const GOLDEN_HANDS: usize = 3;
const MARRIAGES: [(&str, &str); 5] = [("S", "♠ 40"), ("C", "♣ 60"), ("D", "♦ 80"), ("H", "♥ 100"), ("A", "A 200")];

pub fn draw(visit: &Visit, sheet: &LoadedMatch, stored: Option<&StoredHand>) -> hand_form::Summary {
    let options: Options = sheet.table.sheet.options.parse().unwrap_or_default();
    let summary = stored.and_then(|hand| hand.summary.as_ref()?.parse::<Summary>().ok()).unwrap_or_default();
    let dealer = stored.map_or(sheet.table.sheet.next_dealer, |hand| hand.dealer);
    let is_golden = options.golden_hands && played_before(sheet, stored) < GOLDEN_HANDS;
    let sits_out = sheet.seats.len() == 4;
    let may_concede = options.concession != Concession::Off;
    let kinds = [Some(PLAYED), may_concede.then_some(CONCEDED), (!options.redeals.is_empty()).then_some(REDEAL)];
    let seats = Vec::from_iter((0..).map(|seat: u8| seat.to_string()).zip(sheet.seats.iter().cloned()));

    let auction = html! {
        @if is_golden { p.notice { (visit.t("phone-golden")) } }
        (declarer(visit, &sheet.seats, summary.declarer))
        (contract(visit, 100..=300, options.bid_step, summary.contract.unwrap_or(if is_golden { 120 } else { 100 })))
        @if options.blind_bids {
            div.chips data-name="summary/blind" {
                (chip("summary/blind", "on", &visit.t("field-thousand-blind")).tick(summary.blind))
            }
        }
    };
    let redeals = html! {
        @for reason in &options.redeals {
            @let words = value_words(visit, Thousand::ID, reason);
            (chip("summary/redeal", spelt(reason), &words).required().radio(summary.redeal == Some(*reason)))
        }
    };
    let fields = html! {
        div.dealer data-sits-out[sits_out] {
            @let label = visit.t(if sits_out { "phone-dealer-sits-out" } else { "public-dealer" });
            (visit.form("hand").field("dealer", label).value(dealer.0).select(&seats))
        }
        (only_for("played conceded", auction))
        (only_for(PLAYED, hauls(visit, sheet, &options, &summary)))
        @if sits_out { (only_for("played conceded", talon(visit, summary.talon))) }
        (only_for(REDEAL, group("summary/redeal", &visit.t("field-reason"), redeals)))
    };
    let chosen = match summary {
        Summary { redeal: Some(_), .. } => REDEAL,
        Summary { conceded: true, .. } => CONCEDED,
        _ => PLAYED,
    };
    hand_form::Summary { kinds: kinds.into_iter().flatten().collect(), chosen, fields }
}

fn played_before(sheet: &LoadedMatch, stored: Option<&StoredHand>) -> usize {
    let earlier = sheet.hands.iter().filter(|it| it.counted && stored.is_none_or(|hand| it.number < hand.number));
    earlier.filter_map(|it| it.summary.as_ref()?.parse::<Summary>().ok()).filter(|it| it.redeal.is_none()).count()
}

fn hauls(visit: &Visit, sheet: &LoadedMatch, options: &Options, summary: &Summary) -> Markup {
    let marriages = |seat: usize| {
        let name = format!("summary/marriages/{seat}");
        let own = summary.marriages.as_ref().and_then(|it| it.get(seat));
        html! {
            div.chips.marriages data-name=(name) {
                @for (word, sign) in MARRIAGES.into_iter().filter(|(word, _)| *word != "A" || options.ace_marriage) {
                    @let words = format!("{}: {}", sheet.seats[seat], value_words(visit, Thousand::ID, &word));
                    (chip(&name, word, &words).signed(sign).tick(own.into_iter().flatten().any(|it| spelt(it) == word)))
                }
            }
        }
    };
    let tricks = if sheet.seats.len() == 2 { 10 } else { 8 };
    html! {
        fieldset data-name="summary/points" data-sum=(CARD_POINTS) data-needed {
            legend { (visit.t("phone-points-and-marriages")) }
            @for (seat, name) in sheet.seats.iter().enumerate() {
                (share("summary/points", seat, name, summary.points.as_ref().and_then(|it| it.get(seat)),
                    marriages(seat)))
            }
        }
        details open[summary.tricks.is_some()] {
            summary { (visit.t("phone-trick-without-points")) }
            fieldset data-name="summary/tricks" data-sum=(tricks) {
                legend { (visit.t("field-tricks")) }
                @for (seat, name) in sheet.seats.iter().enumerate() {
                    (share("summary/tricks", seat, name, summary.tricks.as_ref().and_then(|it| it.get(seat)), html! {}))
                }
            }
        }
    }
}

fn talon(visit: &Visit, chosen: Option<CardSet>) -> Markup {
    let pack = "SCDH".chars().flat_map(|suit| "9JQKTA".chars().map(move |rank| format!("{rank}{suit}")));
    html! {
        fieldset data-name="summary/talon" data-pick="3" data-wrong=(visit.t("phone-talon-size")) {
            legend { (visit.t("phone-talon")) }
            div.chips.pack {
                @for card in pack.filter_map(|text| Card::parse(&text)) {
                    @let face = card_face(card);
                    (chip("summary/talon", card, &face).signed(&face).tick(chosen.is_some_and(|it| it.contains(card))))
                }
            }
        }
    }
}

pub fn read(fields: &Fields, seats: usize) -> Result<Summary> {
    if fields.text("kind") == REDEAL {
        return Ok(Summary { redeal: ticked::<Vec<Redeal>>(fields, "summary/redeal")?.pop(), ..Summary::default() });
    }
    let auction = Summary {
        declarer: Some(Seat(fields.required("summary/declarer")?)),
        contract: Some(fields.required("summary/contract")?),
        blind: fields.is_ticked("summary/blind"),
        talon: fields.is_ticked("summary/talon").then(|| ticked(fields, "summary/talon")).transpose()?,
        ..Summary::default()
    };
    if fields.text("kind") == CONCEDED {
        return Ok(Summary { conceded: true, ..auction });
    }
    let marriages = (0..seats).map(|seat| ticked::<Vec<Marriage>>(fields, &format!("summary/marriages/{seat}")));
    Ok(Summary {
        points: shares(fields, "summary/points", seats)?,
        marriages: Some(marriages.collect::<Result<_>>()?),
        tricks: shares(fields, "summary/tricks", seats)?,
        ..auction
    })
}
