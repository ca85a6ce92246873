//! What each round scores, written out from `docs/standings.md` with no thought for speed.

use cardroom::rules::Best;
use num_rational::Rational64;
use serde_json::Value;

use super::facts::{Id, Night, Round, Table};

pub type Number = Rational64;

pub fn whole(number: usize) -> Number {
    Number::from(number as i64)
}

/// Reads a number of a request, which has at most four decimals.
pub fn exact(number: f64) -> Number {
    Number::new((number * 10_000.0).round() as i64, 10_000)
}

pub fn mean(numbers: impl IntoIterator<Item = Number>) -> Option<Number> {
    let numbers = Vec::from_iter(numbers);
    (!numbers.is_empty()).then(|| numbers.iter().sum::<Number>() / whole(numbers.len()))
}

#[track_caller]
pub fn assert_close(shown: &Value, expected: Number, what: &str) {
    let expected = *expected.numer() as f64 / *expected.denom() as f64;
    assert!((shown.as_f64().unwrap() - expected).abs() < 1e-9, "{what} is {shown}, and should be {expected}");
}

#[derive(Clone, Copy, Debug, PartialEq, strum::AsRefStr)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Match,
    Bye,
    Walkover,
    Forfeit,
    Missed,
    Open,
    Cancelled,
}

/// How one entry spent one round.
#[derive(Clone, Copy)]
pub struct Outing<'a> {
    pub entry: &'a Id,
    pub round: &'a Round,
    pub kind: Kind,
    pub table: Option<&'a Table>,
    /// Its side, at a table that counts.
    pub side: Option<usize>,
    /// Its total, in a round without tables.
    pub written: Option<Number>,
}

pub struct Scores<'a> {
    pub night: &'a Night,
    pub outings: Vec<Outing<'a>>,
    pub fewest_is_best: bool,
    preferred_sides: usize,
}

impl<'a> Scores<'a> {
    pub fn new(night: &'a Night, live: bool) -> Scores<'a> {
        let mut outings = Vec::new();
        for round in &night.rounds {
            for entry in night.entries.iter().map(|entry| &entry.id) {
                let table = round.standing_tables().into_iter().find(|table| table.entries.contains(entry));
                let counts = |table: &&Table| {
                    table.counts() || (live && table.is_awaited() && (table.hand_count > 0 || table.status != "open"))
                };
                let side_of = |table: &Table| (0..table.sides.len()).find(|&it| table.entries_of(it).contains(entry));
                let side = table.filter(counts).and_then(side_of);
                let written = round.scores.iter().find(|it| it.entry_id == *entry).map(|it| exact(it.total));
                let kind = match (table, side) {
                    _ if written.is_some() => Kind::Match,
                    (Some(table), Some(side)) if night.forfeits(table).contains(&side) => Kind::Forfeit,
                    (Some(table), Some(_)) if night.forfeits(table).len() + 1 == table.sides.len() => Kind::Walkover,
                    (Some(_), Some(_)) => Kind::Match,
                    (Some(table), None) if table.is_cancelled() => Kind::Cancelled,
                    (Some(_), None) => Kind::Open,
                    _ if round.byes.contains(entry) => Kind::Bye,
                    _ if round.knockout => continue,
                    _ => Kind::Missed,
                };
                outings.push(Outing { entry, round, kind, table, side, written });
            }
        }
        let (best, preferred_sides) = night.rules();
        Scores { night, outings, fewest_is_best: best == Best::Lowest, preferred_sides }
    }

    pub fn of(&self, entry: &Id) -> impl Iterator<Item = Outing<'a>> {
        self.outings.iter().copied().filter(move |outing| outing.entry == entry)
    }

    pub fn lowest_leads(&self, scoring: &Value) -> bool {
        self.fewest_is_best && scoring["by"] == "total"
    }

    /// Lower is better. Those who forfeit come last.
    pub fn place(&self, table: &Table, side: usize) -> usize {
        let forfeits = self.night.forfeits(table).contains(&side);
        if forfeits { table.sides.len() + 1 } else { self.night.matches[&table.match_id].sheet.places[side] }
    }

    pub fn sides_above(&self, table: &Table, side: usize) -> usize {
        match self.night.forfeits(table).contains(&side) {
            true => table.sides.len() - 1,
            false => (0..table.sides.len()).filter(|&it| self.place(table, it) < self.place(table, side)).count(),
        }
    }

    pub fn total(&self, table: &Table, side: usize) -> Option<Number> {
        let stored = &self.night.matches[&table.match_id];
        match stored.result.as_ref().and_then(|result| result.totals.as_ref()) {
            Some(totals) => Some(totals[side].into()),
            None if table.hand_count > 0 => Some(stored.sheet.totals[side].into()),
            None => (!self.fewest_is_best).then_some(whole(0)),
        }
    }

    /// The mean of the totals of these outings, as far as they were played out. Partners' total counts once.
    fn mean_total(&self, wanted: impl Fn(&Outing) -> bool) -> Option<Number> {
        let played = self.outings.iter().filter(|outing| outing.kind == Kind::Match && wanted(outing));
        let total = |it: &Outing<'a>| match it.table.zip(it.side) {
            Some((table, side)) => (it.round.number, &table.match_id, side, self.total(table, side)),
            None => (it.round.number, it.entry, 0, it.written),
        };
        mean(std::collections::BTreeSet::from_iter(played.map(total)).into_iter().filter_map(|(.., total)| total))
    }

    fn usual_total(&self, outing: Outing) -> Number {
        let own = self.mean_total(|other| other.entry == outing.entry);
        let of_round = || self.mean_total(|other| other.round.number == outing.round.number);
        let of_night = || self.mean_total(|_| self.fewest_is_best);
        own.or_else(of_round).or_else(of_night).unwrap_or(whole(0))
    }

    fn points(&self, scoring: &Value, sides: usize, place: usize) -> Number {
        match (scoring["by"].as_str().unwrap(), scoring["points"][sides.to_string()][place].as_f64()) {
            ("wins", _) => whole(usize::from(place == 0)),
            (_, Some(points)) => exact(points),
            (_, None) => whole(6 * (sides - 1 - place)) / whole(sides - 1),
        }
    }

    /// What the side's own result is worth, if it has one under this scoring.
    fn at_table(&self, outing: Outing, scoring: &Value) -> Option<Number> {
        if let Some(total) = outing.written {
            return Some(if scoring["by"] == "total" { total } else { whole(0) });
        }
        let (table, side) = outing.table.zip(outing.side)?;
        if scoring["by"] == "total" {
            return self.total(table, side);
        }
        let level = (0..table.sides.len()).filter(|&it| self.place(table, it) == self.place(table, side)).count();
        let covered = (self.sides_above(table, side)..table.sides.len()).take(level);
        mean(covered.map(|place| self.points(scoring, table.sides.len(), place)))
    }

    pub fn score(&self, outing: Outing, scoring: &Value) -> Number {
        let lowest_leads = self.lowest_leads(scoring);
        let worst =
            |scores: Vec<Number>| if lowest_leads { scores.into_iter().max() } else { scores.into_iter().min() };
        let scores_of = |wanted: &dyn Fn(&Outing) -> bool| {
            let beside = self.outings.iter().filter(|it| it.round.number == outing.round.number && wanted(it));
            Vec::from_iter(beside.map(|&it| self.score(it, scoring)))
        };
        let worst_of_round = || {
            let were_there = || scores_of(&|it| [Kind::Bye, Kind::Walkover, Kind::Cancelled].contains(&it.kind));
            worst(scores_of(&|it| it.kind == Kind::Match)).or_else(|| worst(were_there())).unwrap_or(whole(0))
        };
        match outing.kind {
            Kind::Match => self.at_table(outing, scoring).unwrap_or_else(|| self.usual_total(outing)),
            Kind::Bye | Kind::Walkover => match self.night.tournament.bye_score {
                Some(score) if *scoring == self.night.tournament.scoring => exact(score),
                _ if scoring["by"] == "total" => self.usual_total(outing),
                _ => self.points(scoring, self.preferred_sides, 0),
            },
            Kind::Forfeit => {
                let mut scores = scores_of(&|it| it.kind == Kind::Walkover && it.table == outing.table);
                scores.extend(self.at_table(outing, scoring));
                scores.push(worst_of_round());
                worst(scores).unwrap()
            }
            Kind::Missed if lowest_leads => worst_of_round(),
            Kind::Cancelled if lowest_leads => self.usual_total(outing),
            Kind::Missed | Kind::Cancelled | Kind::Open => whole(0),
        }
    }

    pub fn sum(&self, entry: &Id, scoring: &Value) -> Number {
        self.of(entry).map(|outing| self.score(outing, scoring)).sum()
    }
}
