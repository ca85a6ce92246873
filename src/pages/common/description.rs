//! Says back in plain sentences what a tournament's or a league's settings will do.

use super::{Visit, stage_title};
use crate::model::{Pairing, Seeding, StageRules, TournamentSettings};
use crate::service::leagues::League;
use crate::service::{input, say};
use crate::text::Message;
use crate::tournament::count::Count;
use crate::tournament::standings::Scoring;

fn joined(visit: &Visit, sentences: impl IntoIterator<Item = Message>) -> String {
    Vec::from_iter(sentences.into_iter().map(|it| visit.say(it))).join(" ")
}

pub fn describe(visit: &Visit, settings: &TournamentSettings) -> String {
    let mut all = Vec::new();
    let stages = settings.all_rules();
    for (index, rules) in stages.iter().enumerate() {
        let before = index.checked_sub(1).map(|it| &stages[it]);
        all.extend(before.map(|before| cut(rules, before).with("stage", stage_title(visit, settings, index + 1))));
        all.extend((rules.groups > 1).then(|| say!("plan-groups", count = rules.groups)));
        all.push(play(rules, index == 0 && settings.without_tables, settings.top.filter(|_| index == 0)));
        all.extend((index == 0 && is_seeded(rules)).then(|| seeding(settings.seeding)));
        if rules.pairing != Pairing::Knockout {
            all.extend(before.is_none_or(|it| it.scoring != rules.scoring).then(|| scoring(&rules.scoring)));
            all.extend(before.map(|_| say!(if rules.carry { "plan-carry" } else { "plan-level" })));
        }
        all.extend(counting(&rules.count, "rounds"));
        let top = settings.top.filter(|_| index == 0 && rules.pairing != Pairing::Knockout);
        all.extend(top.map(|top| say!("plan-then-knockout", top = top)));
        all.extend(rules.third_place.then(|| say!("plan-third-place")));
    }
    if let Some(teams) = settings.teams {
        all.push(say!(if teams.apart { "plan-teams-apart" } else { "plan-teams" }));
        all.extend(counting(&teams.count.unwrap_or_default(), "members"));
    }
    let categories = Vec::from_iter(settings.categories.iter().map(|category| &category.name));
    all.extend((!categories.is_empty()).then(|| say!("plan-categories", names = input::listed(&categories))));
    all.extend((!settings.rated).then(|| say!("plan-unrated")));
    joined(visit, all)
}

fn is_seeded(rules: &StageRules) -> bool {
    rules.groups > 1 || rules.pairing.rests_on_standings()
}

fn seeding(seeding: Seeding) -> Message {
    Message::new(format!("plan-seeding-{}", seeding.as_ref()))
}

fn cut(rules: &StageRules, before: &StageRules) -> Message {
    let per_group = rules.cut.per_group.filter(|_| before.groups > 1);
    match (per_group, rules.cut.size(before.groups)) {
        (Some(each), Some(all)) if all > each * before.groups => say!("plan-cut-filled", each = each, top = all),
        (Some(each), _) => say!("plan-cut-groups", each = each),
        (None, Some(all)) => say!("plan-cut-top", top = all),
        (None, None) => say!("plan-cut-all"),
    }
}

fn play(rules: &StageRules, without_tables: bool, top: Option<u32>) -> Message {
    let how = if without_tables { "scores" } else { rules.pairing.as_ref() };
    let how = || Message::new(format!("plan-how-{how}"));
    match (rules.pairing, rules.rounds) {
        (Pairing::Knockout, _) => top.map_or(say!("plan-knockout"), |top| say!("plan-knockout-of", top = top)),
        (Pairing::RoundRobin, None) if !without_tables => say!("plan-round-robin", legs = rules.legs),
        (_, Some(rounds)) => say!("plan-rounds", count = rounds, how = how()),
        (_, None) => say!("plan-open-ended", how = how()),
    }
}

fn scoring(scoring: &Scoring) -> Message {
    say!(match scoring {
        Scoring::Total => "plan-by-total",
        Scoring::Place { .. } => "plan-by-place",
        Scoring::Wins => "plan-by-wins",
    })
}

/// Words a count of `rounds`, of a team's `members` or of a league's `results`.
fn counting(count: &Count, of: &'static str) -> Vec<Message> {
    let numbers = [
        ("plan-drop-worst", count.drop_worst),
        ("plan-drop-best", count.drop_best),
        ("plan-best", count.best),
        ("plan-minimum", count.minimum),
    ];
    let given =
        numbers.into_iter().filter_map(|(key, number)| Some(say!(key, count = number.filter(|&it| it > 0)?, of = of)));
    given.chain(count.is_mean().then(|| say!("plan-mean"))).collect()
}

pub fn describe_league(visit: &Visit, league: &League, lowest_wins: bool) -> String {
    let mut all = vec![Message::new(format!("plan-value-{}", league.value.as_ref()))];
    all.extend(lowest_wins.then(|| say!("plan-lowest")));
    all.extend(counting(&league.count, "results"));
    all.extend(match &league.absent {
        Some(value) => Some(say!("plan-absent", value = visit.figure(value))),
        None => (lowest_wins && !league.count.is_mean())
            .then(|| say!("plan-absent-worst", value = league.value.as_ref().to_owned())),
    });
    let attendance = if lowest_wins { "plan-attendance-off" } else { "plan-attendance" };
    all.extend(league.attendance.as_ref().map(|value| say!(attendance, value = visit.figure(value))));
    joined(visit, all)
}
