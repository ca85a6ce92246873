//! The table of one group, or of one stage without groups, worked out a second time.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::counting::{self, Item, or_last, sign};
use super::facts::{Entry, Id, Night};
use super::scores::{Kind, Number, Outing, Scores, assert_close, exact, mean, whole};

/// More rounds than a night of the kit has.
const MOST_ROUNDS: usize = 64;

/// A part of a night that is ranked by itself: its entries, rounds and adjustments, under its stage's settings.
pub struct Part {
    pub night: Night,
    /// The stage whose rounds are counted. Those of a knockout after it are added.
    pub stage: usize,
    pub carried: BTreeMap<Id, Number>,
}

#[derive(Clone)]
pub struct Row {
    pub entry: Id,
    /// The rank within the part.
    pub place: usize,
    pub score: Number,
    pub ranked: bool,
    pub absent: bool,
    pub qualified: bool,
    /// The number, the kind and the score of each round, and whether it is dropped.
    pub rounds: Vec<(usize, Kind, Number, bool)>,
    tiebreaks: Vec<(String, Option<Number>)>,
    /// The key by which it compares with a row of another group.
    pub across: Vec<Number>,
    pub wins: Number,
    pub total: Number,
    /// Whether any of its rounds has a result.
    pub has_result: bool,
    pub earners: BTreeSet<Id>,
}

impl Row {
    pub fn check(&self, shown: &Value) {
        let rounds = shown["rounds"].as_array().unwrap();
        assert_eq!(rounds.len(), self.rounds.len(), "{shown}");
        for (round, &(number, kind, score, dropped)) in rounds.iter().zip(&self.rounds) {
            let fields = json!([round["round"], round["kind"], round["dropped"]]);
            assert_eq!(fields, json!([number, kind.as_ref(), dropped]), "{shown}");
            assert_close(&round["score"], score, &format!("{round}"));
        }
        assert_close(&shown["score"], self.score, &format!("the score of {shown}"));
        for (name, value) in &self.tiebreaks {
            match *value {
                Some(value) => assert_close(&shown["tiebreaks"][name], value, &format!("{name} of {shown}")),
                None => assert_eq!(shown["tiebreaks"][name], Value::Null),
            }
        }
        let fields = json!([shown["played"], shown["qualified"], shown["ranked"]]);
        assert_eq!(fields, json!([self.played(), self.qualified, self.ranked]), "{shown}");
    }

    fn played(&self) -> usize {
        self.rounds.iter().filter(|round| round.1 == Kind::Match).count()
    }
}

/// A lot cannot be worked out by hand, so it is taken from the rows `shown`.
pub fn rows(part: &Part, live: bool, shown: &[Value]) -> Vec<Row> {
    let night = &part.night;
    let mut standings = Standings { scores: Scores::new(night, live), totals: [].into(), keys: [].into() };
    let mut rows = Vec::from_iter(night.entries.iter().map(|entry| standings.row(part, entry)));
    for name in &night.tournament.tiebreaks {
        let values = Vec::from_iter(rows.iter().map(|row| standings.tiebreak(name, row, shown)));
        let lowest_wins = standings.lowest_wins(name);
        for (row, value) in rows.iter_mut().zip(values) {
            let in_turn = || latest_first(row).chain(std::iter::repeat(None)).take(MOST_ROUNDS);
            let figures = if name == "last_round" { in_turn().collect() } else { vec![value] };
            let key = Vec::from_iter(figures.into_iter().flat_map(|it| or_last(it, lowest_wins)));
            standings.keys.get_mut(&row.entry).unwrap().extend(&key);
            row.across.extend(key.iter().filter(|_| name != "head_to_head"));
            row.tiebreaks.push((name.clone(), value));
        }
    }
    rows.iter_mut().for_each(|row| row.place = counting::rank(&standings.keys[&row.entry], standings.keys.values()));
    rows
}

fn latest_first(row: &Row) -> impl Iterator<Item = Option<Number>> {
    row.rounds.iter().rev().map(|&(_, kind, score, _)| (kind != Kind::Open).then_some(score))
}

struct Standings<'a> {
    scores: Scores<'a>,
    totals: BTreeMap<&'a Id, Number>,
    /// Entries rank by these lists, and the lower is better.
    keys: BTreeMap<&'a Id, Vec<Number>>,
}

impl<'a> Standings<'a> {
    /// Returns an entry's row without its tie-breaks, and begins its key.
    fn row(&mut self, part: &Part, entry: &'a Entry) -> Row {
        let Standings { scores, .. } = &*self;
        let (id, night) = (&entry.id, scores.night);
        let (scoring, count) = (&night.tournament.scoring, &night.tournament.regulations.count);
        let lowest_leads = scores.lowest_leads(scoring);
        let is_mean = count["by"] == "mean";
        let is_result =
            |it: &Outing| it.kind != Kind::Open && !(is_mean && [Kind::Missed, Kind::Cancelled].contains(&it.kind));
        let is_counted = |it: &Outing| it.round.stage == part.stage && is_result(it);
        let is_played = |it: Outing| [Kind::Match, Kind::Bye, Kind::Walkover].contains(&it.kind);
        let items = scores.of(id).filter(is_counted).map(|it| Item::new(scores.score(it, scoring), is_played(it)));
        let counted = counting::count(count, &Vec::from_iter(items), lowest_leads);
        let mut dropped = counted.dropped.iter();
        let round = |it: Outing| {
            (it.round.number, it.kind, scores.score(it, scoring), is_counted(&it) && *dropped.next().unwrap())
        };
        let added = scores.of(id).filter(|it| it.round.stage > part.stage).map(|it| scores.score(it, scoring));
        let adjustments = night.adjustments.iter().filter(|it| it.entry_id == *id).map(|it| exact(it.points));
        let score = counted.score + added.chain(adjustments).chain(part.carried.get(id).copied()).sum::<Number>();
        let row = Row {
            entry: id.clone(),
            place: 0,
            score,
            ranked: entry.ranked,
            absent: self.is_absent(id),
            qualified: counted.qualified,
            rounds: scores.of(id).map(round).collect(),
            tiebreaks: Vec::new(),
            across: vec![score * sign(lowest_leads)],
            wins: scores.sum(id, &json!({"by": "wins"})),
            total: scores.sum(id, &json!({"by": "total"})),
            has_result: scores.of(id).any(|it| it.side.is_some() || it.written.is_some()),
            earners: self.earners(entry),
        };
        let is_hollow = lowest_leads && is_mean && !scores.of(id).any(|it| is_result(&it));
        let class =
            [vec![usize::from(!row.ranked)], self.progress(id), vec![!row.qualified as usize, is_hollow as usize]];
        self.keys.insert(id, class.concat().into_iter().map(whole).chain(row.across.clone()).collect());
        self.totals.insert(id, score);
        row
    }

    fn is_absent(&self, entry: &Id) -> bool {
        self.scores.of(entry).all(|outing| [Kind::Missed, Kind::Forfeit].contains(&outing.kind))
    }

    /// The members who played for the entry, or for whom a substitute did.
    fn earners(&self, entry: &Entry) -> BTreeSet<Id> {
        let mut earners = BTreeSet::new();
        for outing in self.scores.of(&entry.id).filter(|it| [Kind::Match, Kind::Walkover].contains(&it.kind)) {
            let mut members = Vec::from_iter(entry.members.iter().filter(|it| it.from_round <= outing.round.number));
            let is_member = |player: &Id| members.iter().any(|it| it.player_id == *player);
            let Some(table) = outing.table else {
                members.sort_by_key(|it| (!entry.players.contains(&it.player_id), std::cmp::Reverse(it.from_round)));
                earners.extend(members.iter().take(entry.players.len()).map(|it| it.player_id.clone()));
                continue;
            };
            for (player, _) in table.players.iter().zip(&table.entries).filter(|(_, of)| **of == entry.id) {
                match is_member(player) {
                    true => earners.extend([player.clone()]),
                    false => earners.extend(entry.players.iter().filter(|player| is_member(player)).cloned()),
                }
            }
        }
        earners
    }

    /// What outranks a score: having played, the round reached, a place in the final, and any consolation table.
    fn progress(&self, entry: &Id) -> Vec<usize> {
        let night = self.scores.night;
        let to_the_end = |outing: Outing| MOST_ROUNDS - outing.round.number;
        let place =
            |outing: Outing| outing.table.zip(outing.side).map_or(0, |(it, side)| self.scores.sides_above(it, side));
        let consoles = |outing: &Outing| outing.table.is_some_and(|table| table.consolation);
        let knockout = Vec::from_iter(self.scores.of(entry).filter(|outing| outing.round.knockout));
        let reached = knockout.iter().copied().rfind(|outing| !consoles(outing));
        let last = night.rounds.iter().rfind(|round| round.is_main());
        let in_last = reached.filter(|outing| Some(outing.round) == last);
        let left =
            self.scores.outings.iter().filter(|it| Some(it.round) == last && !consoles(it) && it.kind != Kind::Forfeit);
        let decided = match in_last {
            Some(outing) if outing.round.is_final() => place(outing),
            Some(outing) => usize::from(left.count() == 1 && outing.kind == Kind::Forfeit),
            None => 0,
        };
        let lost_semi_final =
            reached.zip(last).is_some_and(|(it, last)| last.is_final() && it.round.number + 1 == last.number);
        let concedes =
            lost_semi_final && night.tournament.regulations.third_place && night.entry(entry).status != "active";
        let afterwards = match knockout.last().copied().filter(consoles) {
            Some(outing) => [1, to_the_end(outing), outing.table.unwrap().number, place(outing)],
            None => [if in_last.is_some() { 0 } else { 2 + usize::from(concedes) }, 0, 0, 0],
        };
        match self.is_absent(entry) {
            true => vec![1; 7],
            false => [&[0, reached.map_or(MOST_ROUNDS, to_the_end), decided][..], &afterwards].concat(),
        }
    }

    fn lowest_wins(&self, tiebreak: &str) -> bool {
        match tiebreak {
            "total" | "difference" => self.scores.fewest_is_best,
            "buchholz" | "buchholz_cut1" | "best_match" | "last_round" => {
                self.scores.lowest_leads(&self.scores.night.tournament.scoring)
            }
            _ => false,
        }
    }

    /// Each entry of another side, with 1 if it was beaten, 0 if it was level and -1 if it won.
    fn opponents(&self, outing: Outing<'a>) -> Vec<(&'a Id, i64)> {
        let Some((table, own)) = outing.table.zip(outing.side) else { return Vec::new() };
        let outcome = |side| self.scores.place(table, side).cmp(&self.scores.place(table, own)) as i64;
        let others = (0..table.sides.len()).filter(|&side| side != own);
        others.flat_map(|side| table.entries_of(side).into_iter().map(move |it| (it, outcome(side)))).collect()
    }

    fn difference(&self, outing: Outing) -> Option<Number> {
        let (table, own) = outing.table.zip(outing.side)?;
        let others = (0..table.sides.len()).filter(|it| *it != own && !self.scores.night.forfeits(table).contains(it));
        let lead = self.scores.total(table, own)? - mean(others.filter_map(|side| self.scores.total(table, side)))?;
        let is_ahead = if self.scores.fewest_is_best { lead < whole(0) } else { lead > whole(0) };
        (outing.kind != Kind::Forfeit || !is_ahead).then_some(lead)
    }

    fn tiebreak(&self, name: &str, row: &Row, shown: &[Value]) -> Option<Number> {
        let entry = &row.entry;
        let own_scoring = &self.scores.night.tournament.scoring;
        let outings = || self.scores.of(entry);
        let strength = |outing| mean(self.opponents(outing).into_iter().map(|(other, _)| self.totals[other]));
        let best_last = |mut numbers: Vec<Number>| {
            numbers.sort_by_key(|&number| if self.lowest_wins(name) { -number } else { number });
            numbers
        };
        Some(match name {
            "wins" | "total" => self.scores.sum(entry, &json!({"by": name})),
            "place_points" if own_scoring["by"] == "place" => self.scores.sum(entry, own_scoring),
            "place_points" => self.scores.sum(entry, &json!({"by": "place"})),
            "difference" => outings().filter_map(|outing| self.difference(outing)).sum(),
            "head_to_head" => {
                let met = outings().flat_map(|outing| self.opponents(outing));
                met.filter(|(other, _)| self.keys[other] == self.keys[entry]).map(|it| Number::from(it.1)).sum()
            }
            "buchholz" => outings().filter_map(strength).sum(),
            "buchholz_cut1" => best_last(outings().filter_map(strength).collect()).into_iter().skip(1).sum(),
            "sonneborn_berger" => {
                let share = |(other, outcome)| self.totals[other] * Number::new(outcome + 1, 2);
                let present = outings().filter(|outing| outing.kind != Kind::Forfeit);
                present.filter_map(|outing| mean(self.opponents(outing).into_iter().map(share))).sum()
            }
            "best_match" => {
                let played = outings().filter(|outing| outing.kind == Kind::Match);
                best_last(played.map(|outing| self.scores.score(outing, own_scoring)).collect()).pop()?
            }
            "played" => whole(row.played()),
            "last_round" => latest_first(row).flatten().next()?,
            "lot" => {
                let mut own = shown.iter().filter(|row| row["entry_id"] == **entry);
                own.find_map(|row| row["tiebreaks"]["lot"].as_i64())?.into()
            }
            other => panic!("the kit does not know the tie-break {other}"),
        })
    }
}
