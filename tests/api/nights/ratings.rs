//! Ratings equal Weng and Lin's formulas, applied afresh to every match in the order of play.

use std::collections::{BTreeMap, BTreeSet};

use chrono::DateTime;

use super::facts::{Id, Night, Table};
use crate::support::{Api, id};

const BETA: f64 = 25.0 / 6.0;

#[derive(Clone, Copy)]
struct Skill {
    mu: f64,
    variance: f64,
    played: u64,
}

const NEWCOMER: Skill = Skill { mu: 25.0, variance: 625.0 / 9.0, played: 0 };

pub fn check(api: &Api, nights: &[Night]) {
    let mut in_order = Vec::from_iter(nights);
    in_order.sort_by_key(|it| (DateTime::parse_from_rfc3339(&it.tournament.played_at).unwrap(), &it.tournament.id));
    for game in BTreeSet::from_iter(nights.iter().map(game_of)) {
        let mut skills = BTreeMap::new();
        for night in in_order.iter().filter(|night| night.tournament.regulations.rated && game_of(night) == game) {
            for (_, table) in night.tables().filter(|(_, table)| table.counts() && night.forfeits(table).is_empty()) {
                rate(&mut skills, table, &night.matches[&table.match_id].sheet.places);
            }
        }
        let shown = api.items(&format!("/v1/ratings?game={game}"));
        assert_eq!(shown.len(), skills.len(), "the number of rated players");
        for row in shown {
            let Skill { mu, variance, played } = skills[&id(&row["player"])];
            let is_close = |name: &str, expected: f64| (row[name].as_f64().unwrap() - expected).abs() < 1e-9;
            let holds = is_close("mu", mu) && is_close("sigma", variance.sqrt()) && row["played"] == played;
            assert!(holds, "{row} should have mu {mu}, sigma {} and {played} matches", variance.sqrt());
        }
    }
}

/// The query's words for a night's game. A club's own game has ratings of its own.
fn game_of(night: &Night) -> String {
    let name = night.tournament.options["name"].as_str().map(|name| format!("&name={name}"));
    night.tournament.game.clone() + &name.unwrap_or_default()
}

fn rate(skills: &mut BTreeMap<Id, Skill>, table: &Table, places: &[usize]) {
    let before = Vec::from_iter(table.players.iter().map(|player| *skills.get(player).unwrap_or(&NEWCOMER)));
    let of_side = |side: usize, figure: fn(Skill) -> f64| table.sides[side].iter().map(|&it| figure(before[it])).sum();
    let weight = f64::min(1.0, 5.0 / (places.len() - 1) as f64);
    for (own, seats) in table.sides.iter().enumerate() {
        let variance: f64 = of_side(own, |it| it.variance);
        let (mut omega, mut delta) = (0.0, 0.0);
        for other in (0..places.len()).filter(|&other| other != own) {
            let c = f64::sqrt(variance + of_side(other, |it| it.variance) + 2.0 * BETA * BETA);
            let chance = 1.0 / (1.0 + f64::exp((of_side(other, |it| it.mu) - of_side(own, |it| it.mu)) / c));
            let outcome = f64::from(1 + places[other].cmp(&places[own]) as i8) / 2.0;
            omega += weight * variance / c * (outcome - chance);
            delta += weight * variance.powf(1.5) / c.powi(3) * chance * (1.0 - chance);
        }
        for &seat in seats {
            let Skill { mu, variance: own_variance, played } = before[seat];
            let share = own_variance / variance;
            let after =
                Skill { mu: mu + share * omega, variance: own_variance * (1.0 - share * delta), played: played + 1 };
            skills.insert(table.players[seat].clone(), after);
        }
    }
}
