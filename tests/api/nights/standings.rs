//! The standings equal a second computation, and absence never pays in them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::facts::{Id, Night};
use super::scores::{Kind, Number, Outing, Scores, assert_close, exact, mean, whole};
use crate::support::Api;

pub fn check(api: &Api, night: &Night) {
    for live in [false, true] {
        let shown = api.items(&format!("{}/standings?live={live}", night.path));
        let expected = Standings::new(night, live, &shown);
        check_absence_never_pays(&shown, expected.scores.lowest_leads(&night.tournament.scoring));
        assert_eq!(shown.len(), night.entries.len());
        assert!(shown.is_sorted_by_key(|row| row["rank"].as_u64()));
        shown.iter().for_each(|row| expected.check_row(row));
    }
}

/// This reads the answer alone, so it also guards against a mistake that both computations share.
fn check_absence_never_pays(rows: &[Value], lowest_leads: bool) {
    let rounds = |row: &Value| row["rounds"].as_array().unwrap().clone();
    let all = Vec::from_iter(rows.iter().flat_map(rounds));
    for forfeit in all.iter().filter(|it| it["kind"] == "forfeit") {
        for played in all.iter().filter(|it| it["kind"] == "match" && it["round"] == forfeit["round"]) {
            let lead = forfeit["score"].as_f64().unwrap() - played["score"].as_f64().unwrap();
            assert!(if lowest_leads { lead >= 0.0 } else { lead <= 0.0 }, "{forfeit} outscores {played}");
        }
    }
    let never_played = |row: &&Value| rounds(row).iter().all(|it| it["kind"] == "forfeit" || it["kind"] == "missed");
    for absent in rows.iter().filter(never_played) {
        for other in rows.iter().filter(|row| !never_played(row)) {
            assert!(absent["rank"].as_u64() > other["rank"].as_u64(), "{absent} never played, and is not last");
        }
    }
}

pub struct Standings<'a> {
    pub scores: Scores<'a>,
    totals: BTreeMap<&'a Id, Number>,
    /// Entries rank by these lists, and the lower is better.
    keys: BTreeMap<&'a Id, Vec<Number>>,
    tiebreaks: BTreeMap<(&'a Id, &'a str), Option<Number>>,
}

impl<'a> Standings<'a> {
    /// A lot cannot be worked out by hand, so it is taken from the rows `shown`.
    pub fn new(night: &'a Night, live: bool, shown: &[Value]) -> Standings<'a> {
        let scores = Scores::new(night, live);
        let mut standings = Standings { scores, totals: [].into(), keys: [].into(), tiebreaks: [].into() };
        let scoring = &night.tournament.scoring;
        let sign = |lowest_leads| if lowest_leads { whole(1) } else { -whole(1) };
        let entries = || night.entries.iter().map(|entry| &entry.id);
        for entry in entries() {
            let adjustments = night.adjustments.iter().filter(|it| it.entry_id == *entry).map(|it| exact(it.points));
            let total = standings.scores.sum(entry, scoring) + adjustments.sum::<Number>();
            let mut key = Vec::from_iter(standings.stage(entry).into_iter().map(whole));
            key.push(total * sign(standings.scores.lowest_leads(scoring)));
            standings.totals.insert(entry, total);
            standings.keys.insert(entry, key);
        }
        for name in &night.tournament.tiebreaks {
            let values = Vec::from_iter(entries().map(|entry| standings.tiebreak(name, entry, shown)));
            let sign = sign(standings.lowest_wins(name));
            for (entry, value) in entries().zip(values) {
                let key = standings.keys.get_mut(entry).unwrap();
                key.extend([whole(usize::from(value.is_none())), value.unwrap_or_default() * sign]);
                standings.tiebreaks.insert((entry, name), value);
            }
        }
        standings
    }

    pub fn rank(&self, entry: &Id) -> usize {
        1 + self.keys.values().filter(|key| **key < self.keys[entry]).count()
    }

    pub fn is_absent(&self, entry: &Id) -> bool {
        self.scores.of(entry).all(|outing| [Kind::Missed, Kind::Forfeit].contains(&outing.kind))
    }

    fn check_row(&self, row: &Value) {
        let entry = &row["entry_id"].as_str().unwrap().to_owned();
        let tournament = &self.scores.night.tournament;
        let rounds = row["rounds"].as_array().unwrap();
        assert_eq!(rounds.len(), self.scores.of(entry).count(), "{row}");
        for (shown, outing) in rounds.iter().zip(self.scores.of(entry)) {
            assert_eq!(json!([shown["round"], shown["kind"]]), json!([outing.round.number, outing.kind.as_ref()]));
            assert_close(&shown["score"], self.scores.score(outing, &tournament.scoring), &format!("{shown}"));
        }
        assert_close(&row["score"], self.totals[entry], &format!("the score of {row}"));
        for name in &tournament.tiebreaks {
            match self.tiebreaks[&(entry, name.as_str())] {
                Some(value) => assert_close(&row["tiebreaks"][name], value, &format!("{name} of {row}")),
                None => assert_eq!(row["tiebreaks"][name], Value::Null),
            }
        }
        let played = self.scores.of(entry).filter(|outing| outing.kind == Kind::Match).count();
        let expected = json!([self.rank(entry), played, self.is_absent(entry)]);
        assert_eq!(json!([row["rank"], row["played"], row["absent"]]), expected, "{row}");
    }

    /// What outranks a score: having played, the round reached, a place in the final, and any consolation table.
    fn stage(&self, entry: &Id) -> Vec<usize> {
        let night = self.scores.night;
        let to_the_end = |outing: Outing| night.rounds.len() - outing.round.number;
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
        let afterwards = match knockout.last().copied().filter(consoles) {
            Some(outing) => [1, to_the_end(outing), outing.table.unwrap().number, place(outing)],
            None => [if in_last.is_some() { 0 } else { 2 }, 0, 0, 0],
        };
        match self.is_absent(entry) {
            true => vec![1; 7],
            false => [&[0, reached.map_or(night.rounds.len(), to_the_end), decided][..], &afterwards].concat(),
        }
    }

    fn lowest_wins(&self, tiebreak: &str) -> bool {
        match tiebreak {
            "total" | "difference" => self.scores.fewest_is_best,
            "buchholz" | "buchholz_cut1" | "best_match" => {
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

    fn tiebreak(&self, name: &str, entry: &Id, shown: &[Value]) -> Option<Number> {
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
            "lot" => shown.iter().find(|row| row["entry_id"] == **entry)?["tiebreaks"]["lot"].as_i64()?.into(),
            other => panic!("the kit does not know the tie-break {other}"),
        })
    }
}
