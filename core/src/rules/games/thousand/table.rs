//! The table as it is drawn.

use super::Hand;
use super::moves::Phase;
use crate::rules::parts::Bid;
use crate::rules::tableau::{About, Due, Face, Fact, Place, Tableau, Zone};
use crate::rules::{Seat, Viewer};

impl Hand {
    pub(super) fn lay_out(&self, viewer: Viewer) -> Tableau {
        let face_down = self.yet_to_look();
        let is_referee = viewer == Viewer::Referee;
        let as_declarer = viewer.sees(self.contract().seat);
        let untaken = self.talons().filter(|&(index, _)| self.taken != Some(index));
        let due = match self.phase {
            Phase::Auction => Some(Due::Bid),
            Phase::Take => Some(Due::TakeTalon),
            Phase::Exchange => Some(if self.owed_a_card.is_empty() { Due::Discard } else { Due::Give }),
            Phase::Play | Phase::Over => None,
        };
        Tableau::of_hands_seen(&self.hands, |seat| is_referee || (viewer.sees(seat) && !face_down.contains(seat)))
            .tens_high()
            .zones(untaken.map(|(_, talon)| Zone::seen_if(is_referee, Place::Talon, talon)))
            .zones(Zone::seen_if(as_declarer, Place::Aside, self.discards).if_any())
            .trick(&self.trick)
            .won(&self.won)
            .all_but(self.active, self.hands.seats(), About::SitsOut)
            .facts(self.bidding())
            .facts(self.shown_talon().filter(|_| !is_referee))
            .facts(self.takings())
            .due(due)
    }

    fn bidding(&self) -> impl Iterator<Item = Fact> {
        let Bid { seat, amount } = self.contract();
        let is_open = self.phase == Phase::Auction;
        let has_passed = move |&seat: &Seat| is_open && !self.auction.bidders.contains(seat);
        [if is_open { About::Bid } else { About::Contract }.seat(seat).value(amount)]
            .into_iter()
            .chain(About::Doubled.table().only_if(self.blind || self.context.golden))
            .chain(self.active.iter().filter(has_passed).map(|seat| About::Passed.seat(seat)))
    }

    /// Returns the talon from when everyone is shown it until the first trick is taken.
    fn shown_talon(&self) -> Option<Fact> {
        let talon = self.dealt.talons[self.taken?];
        let is_fresh = self.talon_shown && self.trick.last().number == 0 && !talon.is_empty();
        About::Talon.table().cards(Face::sorted(talon)).only_if(is_fresh)
    }

    fn takings(&self) -> impl Iterator<Item = Fact> {
        let points = About::Points.by_seat(self.points_by_seat()).zip(self.tricks.iter());
        let marriages = self.marriages.iter();
        points
            .filter_map(|(points, &tricks)| points.only_if(tricks > 0))
            .chain(marriages.map(|&(seat, it)| About::Marriage.seat(seat).suit(it.suit()).value(it.value())))
    }
}
