//! Any game's sheet, one hand at a time.

use serde::{Deserialize, Serialize};

use super::live::{Live, offers};
use super::typed::{AnySheet, SummaryOrFine};
use super::typed_hand::{AnyHand, HandStart};
use super::{moves, not_in_the_module};
use crate::rules::form::HandForm;
use crate::rules::tableau::{Blanks, Dealt, Pack, Tableau};
use crate::rules::{
    Best, Code, Doubt, Fine, Hand, Json, LiveHand, Mark, Origin, Points, Position, Refusal, Rng, Scored, Scorer, Seat,
    Standing, Tally, Viewer,
};
use crate::text::Language;

/// A sheet of any game, and the one implementation of [`Scorer`].
pub(in crate::rules) struct OpenSheet {
    pub game_sheet: Box<dyn AnySheet>,
    pub(super) tally: Tally,
    pub(super) seats: u8,
    pub(super) sides: Vec<Vec<Seat>>,
    pub(super) options: Json,
    pub(super) fines: &'static [&'static str],
}

/// The snapshot that [`Scorer::save`] writes. Matches store it, so every later release must read it.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedSheet {
    pub tally: Tally,
    pub state: Json,
}

fn unrefereed() -> Refusal {
    Code::InvalidRequest.because("not-refereed")
}

impl OpenSheet {
    /// Checks that the sheet takes another hand, dealt by this seat.
    fn check_dealer(&self, dealer: Seat) -> Result<Seat, Refusal> {
        self.tally.check_open()?;
        self.check_seat(dealer).map_err(|refusal| refusal.under("/dealer"))
    }

    fn check_seat(&self, seat: Seat) -> Result<Seat, Refusal> {
        if seat.0 < self.seats {
            Ok(seat)
        } else {
            Err(Code::InvalidRequest.because("no-such-seat").with("seat", seat))
        }
    }

    fn hand(&self, dealer: Seat, start: HandStart) -> Result<Box<dyn AnyHand>, Refusal> {
        self.game_sheet.begin(dealer, &self.tally, start).ok_or_else(unrefereed)?
    }

    pub fn live(&self, dealer: Seat, deal: &Json) -> Result<Live, Refusal> {
        self.hand(self.check_dealer(dealer)?, HandStart::Fresh(deal)).map(Live::new)
    }

    /// Makes the moves of a record that may stop early.
    fn unfinished(&self, hand: &Hand) -> Result<Live, Refusal> {
        let dealer = self.check_dealer(hand.dealer.unwrap_or(self.next_dealer()))?;
        let (Some(record), None, None) = (&hand.record, &hand.summary, &hand.fine) else {
            return Err(Code::InvalidRequest.because("position-needs-record"));
        };
        self.hand(dealer, HandStart::Position(record)).map(Live::new).map_err(|refusal| refusal.under("/record"))
    }

    /// Replays a whole record, and returns its summary.
    fn replay(&self, dealer: Seat, record: &Json, origin: Origin) -> Result<Json, Refusal> {
        let hand = self.hand(dealer, HandStart::Record(record, origin))?;
        if hand.is_over() {
            return hand.summary();
        }
        let legal = Some(offers(&*hand, Viewer::Referee));
        Err(Refusal { legal, ..Code::IncompleteHand.because("hand-incomplete").under("/moves") })
    }

    fn read_fine(&self, fine: &Json, origin: Origin) -> Result<Fine, Refusal> {
        if self.fines.is_empty() {
            return Err(Code::InvalidRequest.because("no-fines"));
        }
        let fine: Fine = fine.read(origin)?;
        self.check_seat(fine.seat).map_err(|refusal| refusal.under("/seat"))?;
        if self.fines.contains(&fine.reason.as_str()) {
            return Ok(fine);
        }
        Err(Code::InvalidRequest.because("unknown-fine").with("known", self.fines.join(", ")).under("/reason"))
    }

    fn write(&mut self, dealer: Seat, line: SummaryOrFine) -> Result<Scored, Refusal> {
        let is_fine = matches!(line, SummaryOrFine::Fine(_));
        // The game writes on a copy, so that a refusal changes nothing.
        let mut tally = self.tally.clone();
        // The deal moves left before the game scores, so that the game can name another dealer.
        tally.deal_next(dealer.next(self.seats));
        if is_fine {
            tally.void();
        }
        let written = Some(self.game_sheet.write(dealer, line, &self.tally, &mut tally)?);
        let line = tally.end_line();
        self.tally = tally;
        let (summary, fine) = if is_fine { (None, written) } else { (written, None) };
        Ok(Scored {
            dealer,
            summary,
            fine,
            entries: line.entries,
            totals: self.tally.totals().to_vec(),
            played: !line.void,
            contract: line.contract,
            context: None,
        })
    }

    fn write_record(
        &mut self,
        dealer: Seat,
        record: &Json,
        origin: Origin,
        earlier: Option<(&Json, &Json)>,
    ) -> Result<Scored, Refusal> {
        let context = self.game_sheet.context(dealer, &self.tally).ok_or_else(unrefereed)?;
        let summary = match earlier {
            Some((summary, same)) if *same == context => summary.clone(),
            _ => self.replay(dealer, record, origin)?,
        };
        // The summary was not handed in, so it is not new input and no pointer may lead into it.
        let scored = self.write(dealer, SummaryOrFine::Summary(&summary, Origin::Stored));
        Ok(Scored {
            context: Some(context),
            ..scored.map_err(|refusal| Refusal { pointer: String::new(), ..refusal })?
        })
    }

    /// Writes a summary, a record or a fine. `earlier` is the summary and the context that a record gave before.
    fn write_hand(&mut self, hand: &Hand, origin: Origin, earlier: Option<(&Json, &Json)>) -> Result<Scored, Refusal> {
        let dealer = self.check_dealer(hand.dealer.unwrap_or(self.next_dealer()))?;
        let (scored, field) = match (&hand.summary, &hand.record, &hand.fine) {
            (Some(summary), None, None) => (self.write(dealer, SummaryOrFine::Summary(summary, origin)), "/summary"),
            (None, Some(record), None) => (self.write_record(dealer, record, origin, earlier), "/record"),
            (None, None, Some(fine)) => {
                (self.read_fine(fine, origin).and_then(|fine| self.write(dealer, SummaryOrFine::Fine(&fine))), "/fine")
            }
            _ => return Err(Code::InvalidRequest.because("hand-needs-one")),
        };
        scored.map_err(|refusal| refusal.under(field))
    }
}

impl Scorer for OpenSheet {
    fn options(&self) -> Json {
        self.options.clone()
    }

    fn sides(&self) -> Vec<Vec<Seat>> {
        self.sides.clone()
    }

    fn own_name(&self) -> Option<&str> {
        self.game_sheet.own_name()
    }

    fn best(&self) -> Best {
        self.tally.best()
    }

    fn standing(&self) -> Standing {
        self.tally.standing()
    }

    fn state(&self) -> Json {
        self.game_sheet.state()
    }

    fn next_dealer(&self) -> Seat {
        self.tally.next_dealer()
    }

    fn played(&self) -> u32 {
        self.tally.played() as u32
    }

    fn forms(&self) -> Vec<HandForm> {
        self.game_sheet.forms(&self.tally)
    }

    fn marks(&self) -> Vec<Mark> {
        self.game_sheet.marks(&self.tally)
    }

    fn hands_left(&self, hand_limit: Option<u32>) -> Option<u32> {
        self.game_sheet.reach().hands_left(self.tally.played(), hand_limit)
    }

    fn doubts(&self, totals: &[Points], hand_limit: Option<u32>) -> Vec<Doubt> {
        self.game_sheet.reach().doubts(self.tally.totals(), totals, hand_limit)
    }

    fn save(&self) -> Json {
        Json::of(&SavedSheet { tally: self.tally.clone(), state: self.state() })
    }

    fn score(&mut self, hand: &Hand) -> Result<Scored, Refusal> {
        self.write_hand(hand, Origin::New, None)
    }

    fn score_again(&mut self, hand: &Hand, summary: Option<&Json>, context: Option<&Json>) -> Result<Scored, Refusal> {
        self.write_hand(hand, Origin::Stored, summary.zip(context))
    }

    fn position(&self, hand: &Hand) -> Result<Position, Refusal> {
        Ok(self.unfinished(hand)?.position_with_deal_known())
    }

    fn position_and_table(&self, hand: &Hand, language: Language) -> Result<(Position, Tableau), Refusal> {
        let live = self.unfinished(hand)?;
        Ok((live.position_with_deal_known(), live.table(Viewer::Referee, language)))
    }

    fn unwritten_moves(&self, dealer: Seat, record: &Json) -> Vec<(usize, Json)> {
        let hand =
            self.check_seat(dealer).and_then(|dealer| self.hand(dealer, HandStart::Record(record, Origin::Stored)));
        hand.map(|hand| hand.unwritten()).unwrap_or_default()
    }

    fn shuffle(&self, dealer: Seat, rng: &mut Rng) -> Result<Json, Refusal> {
        self.game_sheet.shuffle(self.check_dealer(dealer)?, &self.tally, Dealt::Whole, rng).ok_or_else(unrefereed)
    }

    fn begin(&self, dealer: Seat, deal: &Json) -> Result<Box<dyn LiveHand>, Refusal> {
        Ok(Box::new(self.live(dealer, deal)?))
    }

    fn pack(&self) -> Option<Pack> {
        self.game_sheet.pack()
    }

    fn deal_blanks(&self, dealer: Seat, dealt: Dealt) -> Option<Blanks> {
        not_in_the_module();
        let sample =
            self.game_sheet.shuffle(self.check_dealer(dealer).ok()?, &self.tally, dealt, &mut Rng::seeded(0))?;
        let mut fields = moves::fields(&sample);
        fields.retain(|_, value| value.as_array().is_none_or(|list| !list.is_empty()));
        Some(Blanks::like(&Json::of(&fields), |_| true))
    }

    fn begin_unseen(&self, dealer: Seat, deal: &Json) -> Result<Box<dyn LiveHand>, Refusal> {
        not_in_the_module();
        let stated: serde_json::Map<String, serde_json::Value> = deal.parse()?;
        let least = self.deal_blanks(self.check_dealer(dealer)?, Dealt::Least);
        let needed = moves::fields(&least.ok_or_else(|| Code::MissingDetail.because("deal-needed"))?.outline);
        if let Some(field) = needed.keys().find(|&field| !stated.contains_key(field)) {
            return Err(Code::MissingDetail.because("unseen-needs").with("field", field.clone()));
        }
        if let Some(field) = stated.keys().find(|&field| !needed.contains_key(field)) {
            return Err(Code::BadDeal.because("unseen-takes-no").with("field", field.clone()));
        }
        Ok(Box::new(Live::new(self.hand(dealer, HandStart::Unseen(deal))?)))
    }

    fn rewind(&self, dealer: Seat, record: &Json) -> Result<Box<dyn LiveHand>, Refusal> {
        not_in_the_module();
        Ok(Box::new(Live::new(self.hand(self.check_seat(dealer)?, HandStart::Rewound(record))?)))
    }
}
