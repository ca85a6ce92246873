//! The part of a sheet that every game has: totals, their reasons, the next dealer and the end.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Best, Code, Contract, Detail, Entry, MAX_HANDS, MAX_TOTAL, Points, Refusal, Seat, Side, Standing};

/// The totals of a match. They change only through entries, so the entries always explain them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    totals: Vec<Points>,
    best: Best,
    next_dealer: Seat,
    /// The number of lines on the sheet, fines and void hands included.
    lines: usize,
    /// The number of hands that count as played.
    played: usize,
    /// What ranks the sides before their totals do, by side. It is empty in a game that ranks by totals alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    merits: Vec<Points>,
    /// The sides that won, or `None` while the match goes on.
    winners: Option<Vec<Side>>,
    /// The line that is being written. It is not saved, because it is empty between hands.
    #[serde(skip)]
    line: WrittenLine,
}

/// What one hand or fine wrote.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct WrittenLine {
    pub entries: Vec<Entry>,
    pub contract: Option<Contract>,
    pub void: bool,
}

impl Tally {
    /// Deals seats round into sides: four seats in two sides are 0 and 2 against 1 and 3.
    pub fn partnerships(seats: u8, sides: u8) -> Vec<Vec<Seat>> {
        (0..sides).map(|side| (side..seats).step_by(sides.into()).map(Seat).collect()).collect()
    }

    pub fn new(totals: Vec<Points>, best: Best, next_dealer: Seat) -> Tally {
        Tally {
            totals,
            best,
            next_dealer,
            lines: 0,
            played: 0,
            merits: vec![],
            winners: None,
            line: WrittenLine::default(),
        }
    }

    pub fn totals(&self) -> &[Points] {
        &self.totals
    }

    pub fn total(&self, side: impl Into<Side>) -> Points {
        self.totals[side.into().index()]
    }

    pub fn sides(&self) -> impl DoubleEndedIterator<Item = Side> + Clone + use<> {
        Side::all(self.totals.len() as u8)
    }

    /// Returns how many hands were played before this one, leaving out fines and void hands.
    pub fn played(&self) -> usize {
        self.played
    }

    /// Counts at least this many hands as played before the sheet began.
    pub fn begin_after(&mut self, hands: u16) {
        self.played = self.played.max(hands.into());
    }

    pub fn next_dealer(&self) -> Seat {
        self.next_dealer
    }

    pub fn best(&self) -> Best {
        self.best
    }

    pub fn is_finished(&self) -> bool {
        self.winners.is_some()
    }

    /// Changes a total, for a reason that the catalogue words as `entry-<reason>`.
    pub fn add(&mut self, side: impl Into<Side>, reason: &'static str, points: impl Into<Points>) -> &mut Entry {
        let side = side.into();
        let points = points.into();
        // Saturating leaves a total that is too large for `check_totals` to refuse.
        self.totals[side.index()] = self.total(side).saturating_add(points);
        self.line.entries.push_mut(Entry { side, reason: reason.into(), points, params: BTreeMap::new() })
    }

    /// Adds whatever brings a total to `total`.
    pub fn set(&mut self, side: impl Into<Side>, reason: &'static str, total: Points) -> &mut Entry {
        let side = side.into();
        self.add(side, reason, total.saturating_sub(self.total(side)))
    }

    /// Notes who played a contract, for statistics.
    pub fn contract(&mut self, seat: Seat, made: bool) {
        self.line.contract = Some(Contract { seat, made });
    }

    /// Marks this hand as one that does not count as played, such as a redeal.
    pub fn void(&mut self) {
        self.line.void = true;
    }

    /// Names the next dealer, who is otherwise the seat on this dealer's left.
    pub fn deal_next(&mut self, seat: Seat) {
        self.next_dealer = seat;
    }

    /// Ranks sides by their merits, highest first, before their totals. A merit may be how long a side stayed in.
    pub fn rank_by(&mut self, merits: Vec<Points>) {
        self.merits = merits;
    }

    /// Ends the match. The winners share the first place, whatever their totals.
    pub fn won_by(&mut self, winners: impl IntoIterator<Item = Side>) {
        self.winners = Some(winners.into_iter().collect());
    }

    /// Ends the match in this side's favour if it has reached the target.
    pub fn win_at(&mut self, side: impl Into<Side>, target: Points) {
        let side = side.into();
        if self.total(side) >= target {
            self.won_by([side]);
        }
    }

    /// Ends the match as it stands.
    pub fn finish(&mut self) {
        self.winners = Some(self.leaders());
    }

    /// Ends the match as it stands if this hand brings those played to `hands`.
    pub fn finish_after(&mut self, hands: impl Into<usize>) {
        if self.played + usize::from(!self.line.void) >= hands.into() {
            self.finish();
        }
    }

    /// Returns the sides that now rank first.
    pub fn leaders(&self) -> Vec<Side> {
        let first = self.sides().map(|side| self.rank(side)).max();
        self.sides().filter(|&side| Some(self.rank(side)) == first).collect()
    }

    pub fn standing(&self) -> Standing {
        let ranks: Vec<_> = self.sides().map(|side| self.rank(side)).collect();
        Standing {
            totals: self.totals.clone(),
            places: ranks.iter().map(|rank| 1 + ranks.iter().filter(|&other| other > rank).count() as u8).collect(),
            finished: self.is_finished(),
            winners: self.winners.clone().unwrap_or_default(),
        }
    }

    /// Returns a side's sort key, in which greater is better. All winners get the same one, so they share first place.
    fn rank(&self, side: Side) -> (bool, Points, Points) {
        if self.winners.as_ref().is_some_and(|winners| winners.contains(&side)) {
            return (true, 0, 0);
        }
        let total = if self.best == Best::Highest { self.total(side) } else { self.total(side).saturating_neg() };
        (false, self.merits.get(side.index()).copied().unwrap_or(0), total)
    }

    /// Checks that the sheet takes another line.
    pub(super) fn check_open(&self) -> Result<(), Refusal> {
        if self.is_finished() {
            return Err(Code::MatchFinished.because("match-over"));
        }
        if self.lines >= MAX_HANDS {
            return Err(Code::TooLarge.because("too-many-hands").with("limit", MAX_HANDS));
        }
        Ok(())
    }

    pub(super) fn check_totals(&self) -> Result<(), Refusal> {
        if self.totals.iter().all(|total| (-MAX_TOTAL..=MAX_TOTAL).contains(total)) {
            return Ok(());
        }
        Err(Code::TooLarge.because("total-too-large").with("limit", MAX_TOTAL))
    }

    /// Returns the reasons that have been written since the last line.
    pub(super) fn reasons(&self) -> impl Iterator<Item = &str> {
        self.line.entries.iter().map(|entry| entry.reason.as_ref())
    }

    /// Rules off what has been written since the last line.
    pub(super) fn end_line(&mut self) -> WrittenLine {
        self.lines += 1;
        self.played += usize::from(!self.line.void);
        self.take_line()
    }

    /// Takes what has been written since the last line, without counting it as a line.
    pub(super) fn take_line(&mut self) -> WrittenLine {
        std::mem::take(&mut self.line)
    }
}

impl Entry {
    /// Adds a detail, which the words for the reason can use.
    pub fn with(&mut self, name: &'static str, detail: impl Into<Detail>) -> &mut Entry {
        self.params.insert(name.into(), detail.into());
        self
    }
}

macro_rules! number_details {
    ($($number:ty),*) => {$(
        impl From<$number> for Detail {
            fn from(number: $number) -> Detail {
                Detail::Number(number.into())
            }
        }
    )*};
}
number_details!(u8, u16, u32, i32, i64);

impl From<&str> for Detail {
    fn from(text: &str) -> Detail {
        Detail::Text(text.to_owned())
    }
}

impl From<Seat> for Detail {
    fn from(seat: Seat) -> Detail {
        seat.0.into()
    }
}
