//! A row for each player, with a column for each round or night, or with only a final score or place.

use std::collections::HashSet;

use super::names;
use super::scores::{self, has_figures};
use super::sums::{self, Sum};
use crate::files::layout::{Content, Hint, Profile, Survey};
use crate::files::value::Value;
use crate::files::words::Term;
use crate::files::{Cause, Choice, FileError, Parameter, Purpose};
use crate::model::{Column, Shape, Values};
use crate::text::Message;

pub fn settle(survey: &mut Survey) -> Result<(), FileError> {
    names::settle_with_partners(survey)?;
    settle_details(survey)?;
    let is_final = survey.has(Column::Score) || survey.answers.shape == Some(Shape::FinalResults);
    if !is_final {
        survey.give(Column::RoundScore, series(survey)?);
    }
    if !is_final && !survey.has(Column::RoundScore) {
        find_untitled_rounds(survey)?;
    }
    let rounds = survey.all(Column::RoundScore);
    if rounds.is_empty() {
        survey.shape = Some(Shape::FinalResults);
        return settle_final(survey);
    }
    scores::heed_heading(survey, &rounds);
    settle_total(survey, &rounds)?;
    check_places(survey)
}

fn settle_details(survey: &mut Survey) -> Result<(), FileError> {
    scores::give_place(survey);
    names::give_numbers(survey)?;
    [Column::PlayerId, Column::EntryName, Column::EntryTeam].into_iter().try_for_each(|it| survey.give_titled(it))?;
    let is_taken = [
        (Term::Title(Column::Partner), Column::Partner, survey.target.side_size > 1),
        (Term::Team, Column::EntryTeam, survey.target.has_teams),
    ];
    for (term, meaning, _) in is_taken.into_iter().filter(|it| it.2) {
        let found = survey.free(|it| it.title.is(term) && it.content != Content::Empty);
        survey.give(meaning, found.first().copied().filter(|_| !survey.has(meaning)));
    }
    Ok(())
}

/// Returns the columns whose titles make a series, such as "Round 1" and "Round 2", or dates.
pub fn series(survey: &Survey) -> Result<Vec<usize>, FileError> {
    let profiles = &survey.profiles;
    let numeric =
        survey.free(|it| it.hint == Hint::Round && has_figures(it) && (!it.is_beside || it.title.names_a_round()));
    // A round that is full of slips, or is still to be played, is one of the series all the same.
    let is_akin =
        |it: &Profile| numeric.iter().any(|&index| profiles[index].title.stem == it.title.stem) && !it.is_beside;
    // One word in place of all scores says why a night was called off.
    let is_called_off = |it: &Profile| it.cells.len() > 1 && it.keys().len() == 1 && it.values().all(Value::is_words);
    let is_numeric = |it: &Profile| numeric.iter().any(|&index| profiles[index].at == it.at);
    let found = survey.free(|it| it.hint == Hint::Round && (is_numeric(it) || (is_akin(it) && !is_called_off(it))));
    if found.is_empty() {
        let repeated =
            survey.free(|it| it.title.is(Column::Score) && matches!(it.content, Content::Figures | Content::Empty));
        let is_series = repeated.len() > 1
            && repeated.iter().all(|&it| profiles[it].title.stem == profiles[repeated[0]].title.stem);
        return Ok(if is_series { repeated } else { Vec::new() });
    }
    let mut families = Vec::<Vec<usize>>::new();
    for &index in &found {
        match families.iter_mut().find(|family| profiles[family[0]].title.stem == profiles[index].title.stem) {
            Some(family) => family.push(index),
            None => families.push(vec![index]),
        }
    }
    let numbers = |family: &Vec<usize>| {
        HashSet::<_>::from_iter(
            family.iter().filter(|&&it| !profiles[it].title.is_date).filter_map(|&it| profiles[it].title.number),
        )
    };
    if families.iter().map(|family| numbers(family).len()).sum::<usize>() == numbers(&found).len() {
        return Ok(without_totals(survey, found));
    }
    // Two series share their numbers, as the points and the tricks of each round do. A total may tell which counts.
    let totals = survey.those(|it| is_total(it) && has_figures(it));
    let adds_up = |rounds: &&Vec<usize>| {
        totals.iter().any(|&total| sums::explain(survey, total, rounds, &[]).agreement.is_half())
    };
    families.truncate(4);
    families.push(found);
    match Vec::from_iter(families.iter().filter(adds_up))[..] {
        [only] => Ok(only.clone()),
        _ => {
            let all = &families[families.len() - 1];
            Err(survey.ask(survey.unclear(all), families.iter().map(|rounds| rounds_choice(survey, rounds, all))))
        }
    }
}

/// Leaves out a column such as "Top 3" at either end, which has a number in its title and sums the others.
fn without_totals(survey: &Survey, mut found: Vec<usize>) -> Vec<usize> {
    let is_odd = |index: usize| {
        let title = &survey.profiles[index].title;
        !title.names_a_round()
            && found.iter().filter(|&&other| survey.profiles[other].title.stem == title.stem).count() == 1
    };
    let odd = Vec::from_iter(found.iter().copied().filter(|&index| is_odd(index)));
    if found.len() > odd.len() + 1 {
        found.retain(|index| !odd.contains(index));
    }
    found
}

fn rounds_choice(survey: &Survey, rounds: &[usize], among: &[usize]) -> Choice {
    let titles = Vec::from_iter(rounds.iter().take(4).map(|&index| survey.profiles[index].name())).join(", ");
    let meaning = |&index: &usize| (index, if rounds.contains(&index) { Column::RoundScore } else { Column::Ignore });
    survey.choice(
        Message::new("choice-rounds").with("titles", titles).with("count", rounds.len()),
        among.iter().map(meaning),
    )
}

fn is_total(profile: &Profile) -> bool {
    profile.meaning.map_or(matches!(profile.hint, Hint::Total | Hint::Score), |meaning| meaning == Column::Total)
}

/// Returns the free columns of figures, right of the names, whose titles tell nothing.
fn unknown(survey: &Survey) -> Vec<usize> {
    let names = names::likeliest(survey).map_or(0, |index| survey.profiles[index].at);
    let is_unknown = |it: &Profile| matches!(it.hint, Hint::Unknown | Hint::Round) && has_figures(it);
    let found = survey.free(|it| is_unknown(it) && it.at > names);
    if found.is_empty() && !survey.has(Column::RoundScore) { survey.free(is_unknown) } else { found }
}

fn find_untitled_rounds(survey: &mut Survey) -> Result<(), FileError> {
    let parts = unknown(survey);
    let mut totals = [survey.those(|it| is_total(it) && has_figures(it)), parts.clone()].concat();
    totals.sort_unstable();
    if let Some((rounds, sum)) = sums::find_run(survey, &totals, &parts) {
        // Games won, drawn and lost add up to games played, and the score is then another column.
        let is_titled = |index: usize| is_total(&survey.profiles[index]);
        let is_rival = |&index: &usize| {
            let profile = &survey.profiles[index];
            let may_be_a_score = index > rounds[0] && !profile.is_constant() && !profile.is_ranking();
            (index != sum.total && !rounds.contains(&index))
                && (is_titled(index) || (may_be_a_score && !is_titled(sum.total)))
                && !sums::is_derived(survey, index, &rounds)
        };
        let is_stated = survey.has(Column::Total) || survey.answers.shape.is_some();
        let rivals = Vec::from_iter(totals.iter().copied().filter(|it| !is_stated && is_rival(it)));
        if !is_titled(sum.total) && rivals.iter().any(|&index| is_titled(index)) {
            return Ok(());
        } else if !rivals.is_empty() {
            let alone = rivals.iter().rev().take(4).map(|&index| survey.choice_of(index, Column::Score));
            let all = [&rounds[..], &rivals].concat();
            return Err(survey.ask(survey.unclear(&all), alone.chain([rounds_choice(survey, &rounds, &all)])));
        }
        survey.give(Column::RoundScore, rounds);
        survey.give(Column::Total, [sum.total].into_iter().filter(|_| !survey.has(Column::Total)).collect::<Vec<_>>());
        return Ok(());
    }
    let varied = Vec::from_iter(parts.iter().copied().filter(|&index| !survey.profiles[index].is_constant()));
    let is_stated = survey.answers.shape == Some(Shape::ColumnPerRound);
    if is_stated {
        survey.give(Column::RoundScore, parts);
    } else if varied.len() > 1 && totals.len() == parts.len() {
        let alone = varied.iter().rev().take(4).map(|&index| survey.choice_of(index, Column::Score));
        let is_season = survey.target.purpose == Purpose::League;
        let runs = [&varied[..], &varied[..varied.len() - 1]].into_iter().take(1 + usize::from(is_season));
        let choices = runs.map(|run| rounds_choice(survey, run, &varied)).chain(alone.filter(|_| !is_season));
        return Err(survey.ask(survey.unclear(&varied), choices));
    }
    Ok(())
}

fn settle_final(survey: &mut Survey) -> Result<(), FileError> {
    if !survey.has(Column::Score) {
        let score = scores::titled(survey, Column::Score, Hint::Score)?;
        let total = scores::titled(survey, Column::Total, Hint::Total)?;
        let is_same = |one: usize, other: usize| survey.profiles[one].figures == survey.profiles[other].figures;
        match score.zip(total) {
            Some((score, total)) if scores::includes_extras(survey, total, score) => {
                survey.give(Column::Score, [score]);
                return settle_total(survey, &[score]);
            }
            Some((score, total)) if !is_same(score, total) => {
                return Err(survey.ask_which(survey.unclear(&[score, total]), &[score, total], Column::Score));
            }
            _ => survey.give(Column::Score, score.or(total)),
        }
    }
    if survey.has(Column::Score) { Ok(()) } else { scores::by_content(survey, &unknown(survey)) }
}

/// Finds the total, and with it what the columns besides the rounds are.
fn settle_total(survey: &mut Survey, rounds: &[usize]) -> Result<(), FileError> {
    let others =
        Vec::from_iter(unknown(survey).into_iter().filter(|&index| !survey.has(Column::Score) || index > rounds[0]));
    let titled = match survey.all(Column::Total) {
        stated if stated.is_empty() => survey.free(|it| is_total(it) && has_figures(it)),
        stated => stated,
    };
    let untitled = if survey.has(Column::Total) {
        Vec::new()
    } else {
        survey.free(|it| matches!(it.hint, Hint::Unknown | Hint::Round) && has_figures(it))
    };
    let stated = [survey.all(Column::Bonus), survey.all(Column::Penalty)].concat();
    let mut extras =
        [stated, survey.free(|it| matches!(it.hint, Hint::Bonus | Hint::Penalty) && has_figures(it))].concat();
    extras.extend(others.iter().rev().take(8).filter(|&&index| !sums::is_derived(survey, index, rounds)));
    // A handicap counts only if the total shows that it does.
    let asides = survey.free(|it| it.title.has(Term::Aside) && has_figures(it) && !it.is_constant());
    let tried = [&extras[..], &asides].concat();
    let explain = |&total: &usize| {
        let with_asides = sums::explain(survey, total, rounds, &tried);
        let is_proved = with_asides.agreement.is_whole() && with_asides.agreement.rows > 2;
        if is_proved || asides.is_empty() { with_asides } else { sums::explain(survey, total, rounds, &extras) }
    };
    let by_title = titled.iter().rev().take(8).map(explain).filter(|sum| sum.agreement.is_half());
    let by_figures = untitled.iter().rev().take(8).map(explain).filter(|sum| sum.agreement.is_clear());
    let is_running = survey.options.answers.values == Some(Values::RunningTotals);
    // A league's table has the total first, and a tie-break of that name later.
    let sum = by_title
        .chain(by_figures)
        .max_by_key(|sum| (sum.agreement.holds, titled.contains(&sum.total)))
        .filter(|_| !is_running);
    // Beside a titled total, a column that repeats the last round is a tie-break.
    let last = if titled.is_empty() { &untitled } else { &titled }.iter().copied().find(|&total| {
        let agreement = sums::as_last(survey, total, rounds);
        let is_enough = agreement.is_whole() || (titled.contains(&total) && agreement.is_clear());
        is_enough && sum.as_ref().is_none_or(|sum| sum.agreement.holds < agreement.holds)
    });
    match (last.filter(|_| rounds.len() > 1 && survey.options.answers.values != Some(Values::Scores)), sum) {
        (Some(total), _) => {
            survey.give(Column::Total, [total]);
            survey.values = survey.options.answers.values.unwrap_or(Values::RunningTotals);
            Ok(())
        }
        (None, Some(sum)) => {
            if survey.values == Values::RunningTotals && rounds.len() > 1 {
                survey.values = Values::Scores;
            }
            survey.decimal_mark = survey.decimal_mark.or_else(|| sums::decimal_mark(survey, sum.total, rounds));
            take_sum(survey, sum);
            Ok(())
        }
        (None, None) => {
            // The rows are checked against it, and the first that is wrong is asked about.
            let whole = titled.iter().find(|&&index| survey.profiles[index].title.is_known());
            survey.give(Column::Total, whole.or(titled.last()).copied());
            settle_extras(survey, &extras, rounds)
        }
    }
}

fn take_sum(survey: &mut Survey, sum: Sum) {
    survey.give(Column::Total, [sum.total]);
    let is_free = |index: &usize| survey.profiles[*index].meaning.is_none();
    let is_round = |index: &usize| {
        matches!(survey.profiles[*index].hint, Hint::Unknown | Hint::Round) && !survey.has(Column::Score)
    };
    let (rounds, bonuses): (Vec<_>, Vec<_>) = sum.added.into_iter().filter(is_free).partition(is_round);
    let penalties = Vec::from_iter(sum.taken_off.into_iter().filter(is_free));
    survey.give(Column::RoundScore, rounds);
    survey.give(Column::Bonus, bonuses);
    survey.give(Column::Penalty, penalties);
}

/// Settles the columns that may count, where no total shows whether they do.
fn settle_extras(survey: &mut Survey, extras: &[usize], rounds: &[usize]) -> Result<(), FileError> {
    for &index in extras {
        let profile = &survey.profiles[index];
        let is_taken_off = profile.figures.iter().flatten().all(|&figure| figure <= 0);
        match profile.hint {
            _ if profile.meaning.is_some() => {}
            Hint::Bonus => survey.give(Column::Bonus, [index]),
            Hint::Penalty if is_taken_off => survey.give(Column::Bonus, [index]),
            Hint::Penalty => return Err(survey.ask_what(index, &[Column::Penalty, Column::Bonus, Column::Ignore])),
            _ if index < rounds[0] || profile.is_constant() || profile.is_ranking() => {}
            _ if sums::explain(survey, index, rounds, &[]).agreement.holds > 0 => {
                return Err(survey.ask_what(index, &[Column::Total, Column::RoundScore, Column::Ignore]));
            }
            _ => {
                return Err(
                    survey.ask_what(index, &[Column::RoundScore, Column::Bonus, Column::Penalty, Column::Ignore])
                );
            }
        }
    }
    Ok(())
}

/// Asks whether a league's nights hold places, where each has the numbers from 1 up. Points by place look the same.
fn check_places(survey: &Survey) -> Result<(), FileError> {
    let nights = survey.those(|it| it.meaning == Some(Column::RoundScore) && it.values().count() > 1);
    let are_places = nights.iter().all(|&index| survey.profiles[index].is_ranking());
    if survey.target.purpose != Purpose::League || survey.answers.values.is_some() || nights.is_empty() || !are_places {
        return Ok(());
    }
    let choices = [Values::Places, Values::Scores].map(|it| Choice::of(Parameter::Values, it.as_ref()));
    Err(FileError::from(Cause::UnclearValues).asking(Parameter::Values, choices))
}
