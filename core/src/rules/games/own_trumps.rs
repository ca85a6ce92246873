//! Own Trumps (Svoi kozyri): a piling game in which every seat has a trump suit of its own.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, Field, HandForm};
use crate::rules::parts::piling::{self, Piling, Terms};
use crate::rules::parts::{
    Card, CardSet, DealCheck, Shedding, Shuffled, Suit, check_seat, fool_options, impossible, required,
};
use crate::rules::{Best, Code, Game, Reach, Refusal, Rng, Seat, Table, Tally};

const PACK: CardSet = CardSet::pack(36);

/// A hand in play.
pub type Hand = piling::Hand<OwnTrumps>;

fool_options! {
    /// Each seat's trump suit, from seat 0. Suits past the last seat are not used.
    trumps: Vec<Suit> = Suit::ALL.to_vec(),
    /// With `first_out` everyone but the first seat to finish loses, and the deal always moves left. With
    /// `last_holder` play goes on until a fool is left.
    ending: Ending = Ending::FirstOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    FirstOut,
    LastHolder,
}

/// How a hand ended. It has the one field that the `ending` calls for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// With `first_out`, the seat that finished, or null for a draw.
    #[serde(default, deserialize_with = "stated", skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Seat>)]
    pub winner: Option<Option<Seat>>,
    /// With `last_holder`, the seat left holding cards, or null for a draw.
    #[serde(default, deserialize_with = "stated", skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Seat>)]
    pub fool: Option<Option<Seat>>,
}

/// Tells a null, which is a draw, from a field that is left out.
fn stated<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<Seat>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// The cards of each seat, which share the whole pack equally.
    pub hands: Vec<Vec<Card>>,
}

/// The sheet keeps nothing besides losses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct OwnTrumps {}

impl Game for OwnTrumps {
    const ID: &'static str = "own-trumps";
    const SEATS: RangeInclusive<u8> = 2..=4;
    const REASONS: &'static [&'static str] = &["not_first_out", "left_the_fool"];

    type Options = Options;
    type Summary = Summary;

    fn check_options(options: &Options) -> Result<(), Refusal> {
        let trumps = &options.trumps;
        if trumps.len() < 2 || (0..trumps.len()).any(|seat| trumps[..seat].contains(&trumps[seat])) {
            return Err(Code::InvalidOptions.because("own-trumps-different-suits").under("/trumps"));
        }
        Ok(())
    }

    fn allows(options: &Options, seats: u8) -> bool {
        usize::from(seats) <= options.trumps.len()
    }

    fn best(_: &Options) -> Best {
        Best::Lowest
    }

    fn forms(&self, options: &Options, ask: &Ask) -> Vec<HandForm> {
        let name = if options.ending == Ending::FirstOut { "winner" } else { "fool" };
        vec![ask.played([ask.seat(name).or_nobody("form-draw")])]
    }

    fn option_field(field: Field) -> Field {
        match field.name.as_str() {
            "trumps" => field.by_seat(),
            "next_dealer" => field.only_if("ending", [Ending::LastHolder]),
            _ => field,
        }
    }

    fn reach(options: &Options, seats: u8) -> Reach {
        Reach::one_a_hand(options.hands, seats)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<OwnTrumps, Refusal> {
        Ok(OwnTrumps {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Summary, tally: &mut Tally) -> Result<(), Refusal> {
        let fool_match = table.options.fool_match();
        match (table.options.ending, summary) {
            (Ending::LastHolder, Summary { winner: Some(Some(_)), .. }) => {
                Err(impossible("/winner", "own-trumps-names-fool"))
            }
            (Ending::LastHolder, _) => fool_match.score(table, required("fool", summary.fool)?, tally),
            (Ending::FirstOut, Summary { fool: Some(Some(_)), .. }) => {
                Err(impossible("/fool", "own-trumps-names-winner"))
            }
            (Ending::FirstOut, _) => {
                if let Some(winner) = required("winner", summary.winner)? {
                    check_seat("/winner", winner, table.seats)?;
                    for seat in Seat::all(table.seats).filter(|&seat| seat != winner) {
                        tally.add(seat, "not_first_out", 1);
                    }
                }
                fool_match.finish_if_due(table.seats, tally);
                Ok(())
            }
        }
    }
}

impl Options {
    fn terms(&self, seats: u8) -> Terms {
        Terms {
            trumps: self.trumps.iter().copied().take(seats.into()).collect(),
            takes_all: true,
            refill_to: None,
            ends_at_first_out: self.ending == Ending::FirstOut,
        }
    }
}

impl Piling for OwnTrumps {
    type Deal = Deal;

    const PACK: CardSet = PACK;

    fn shuffle(table: Table<Options>, rng: &mut Rng) -> Deal {
        Deal { hands: Shuffled::new(PACK, rng).hands(table.seats, |_| PACK.len() / usize::from(table.seats)) }
    }

    fn begin(table: Table<Options>, deal: &Deal) -> Result<(Shedding, Terms), Refusal> {
        let share = PACK.len() / usize::from(table.seats);
        let hands = DealCheck::new(PACK).hands("/hands", &deal.hands, table.seats, |_| share)?;
        Ok((Shedding::new(hands, &[], table.options.move_limit), table.options.terms(table.seats)))
    }

    fn summary(cards: &Shedding, terms: &Terms) -> Summary {
        if terms.ends_at_first_out {
            Summary { winner: Some(cards.hands.seats_where(|hand| hand.is_empty()).first()), fool: None }
        } else {
            Summary { winner: None, fool: Some(cards.fool().fool) }
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::rules::kit::Example;
    use crate::rules::kit::piles::shedding;

    fn opening() -> Example {
        let terms = Options { trumps: vec![Suit::Hearts, Suit::Diamonds], ..Options::default() }.terms(2);
        Example::new("own-trumps", 2)
            .position(Hand::new(shedding("6C JS 8C 6H AD / 7C TS 6D QS KH", ""), terms, Seat(0)))
            .moves("0 lead 6C, 1 beat 7C, 1 pile TS, 0 beat JS, 0 pile 8C, 1 beat 6D")
    }

    #[test]
    fn a_seat_beats_with_its_own_trumps() {
        opening().moves("1 pile QS, 0 beat 6H, 0 pile AD").ends_in(json!({"winner": 0})).totals([0, 1]);
    }

    #[test]
    fn another_seats_trumps_beat_nothing() {
        opening()
            .moves("1 pile KH, !illegal_card 0 beat 6H, !illegal_card 0 beat AD, 0 take")
            .view("/hands/0/count", json!(9))
            .moves("1 lead QS")
            .ends_in(json!({"winner": 1}));
    }

    #[test]
    fn a_last_beat_wins_unless_play_goes_on_to_a_fool() {
        let beaten = |ending| {
            let terms = Options { ending, ..Options::default() }.terms(3);
            Example::new("own-trumps", 3)
                .options(json!({"ending": ending}))
                .position(Hand::new(shedding("6C 7S / 6H / 8C 9C", ""), terms, Seat(0)))
                .moves("0 lead 6C, 1 beat 6H")
        };
        beaten(Ending::FirstOut).totals([1, 0, 1]);
        beaten(Ending::LastHolder).moves("2 take, 0 lead 7S").totals([0, 0, 1]);
    }

    #[test]
    fn the_ending_decides_what_a_summary_names() {
        Example::new("own-trumps", 3)
            .refuses(json!({"fool": 1}), Code::ImpossibleSummary, "/fool")
            .refuses(json!({}), Code::MissingDetail, "/winner")
            .summary(json!({"winner": 1}))
            .next_dealer(0)
            .summary(json!({"winner": null}))
            .totals([1, 0, 1]);
        Example::new("own-trumps", 3)
            .options(json!({"ending": "last_holder"}))
            .refuses(json!({"winner": 1}), Code::ImpossibleSummary, "/winner")
            .summary(json!({"fool": 1}))
            .totals([0, 1, 0])
            .next_dealer(1);
    }

    #[test]
    fn every_seat_needs_a_suit_of_its_own() {
        let with = |trumps| Example::new("own-trumps", 3).options(json!({"trumps": trumps}));
        with(json!(["S", "H", "S"])).does_not_open(Code::InvalidOptions, "/options/trumps");
        with(json!(["S", "H"])).does_not_open(Code::WrongSeatCount, "/seats");
    }
}
