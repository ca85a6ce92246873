//! A column for each player, and a row for each round.

use super::sums::{self, Agreement};
use super::{names, scores};
use crate::files::layout::{Content, Hint, Profile, Survey, Title};
use crate::files::number::Figure;
use crate::files::words::Term;
use crate::files::{Cause, Choice, FileError, Parameter, Purpose};
use crate::model::names::name_key;
use crate::model::{Column, Shape};

const ROUND_WORDS: [Term; 4] = [Term::Title(Column::Round), Term::Game, Term::Title(Column::Night), Term::Number];

/// Returns the columns of figures whose titles may be people's names.
fn players(survey: &Survey) -> Vec<usize> {
    survey.free(|it| {
        let title = &it.title;
        let is_name = match it.hint {
            _ if title.is(Term::Side) || title.counts(&[Column::Player.into(), Term::Team]) => true,
            Hint::Round => {
                !title.names_a_round() && !title.stem.is_empty()
                    || title.number.is_some() && title.text.len() == 1 && !title.text.starts_with(char::is_numeric)
            }
            Hint::Unknown => !title.text.is_empty(),
            // "Anna Best" has a word that a title would, and "Anna (running)" says what her figures are.
            _ => !title.is_known() && !title.has_only_known_words,
        };
        let holds_scores = matches!(it.content, Content::Figures | Content::Empty);
        holds_scores && ((is_name && !it.is_beside) || survey.target.has_member(&title.text))
    })
}

fn labels_rounds(profile: &Profile) -> bool {
    let title = &profile.title;
    title.whole.has_any(&ROUND_WORDS)
        || (title.is_after() && title.has_any(&ROUND_WORDS))
        || profile.content == Content::Rounds
}

pub fn fits(survey: &Survey) -> Result<bool, FileError> {
    let found = players(survey);
    let titles = Vec::from_iter(found.iter().map(|&index| name_key(&survey.profiles[index].title.text)));
    // A column of dealers or winners names those in the header.
    let has_others = |it: &Profile| !it.is_mostly(|value| titles.contains(&name_key(value.text)));
    let is_stated = [Column::Player, Column::GivenName, Column::Surname].into_iter().any(|it| survey.has(it));
    let is_titled =
        !survey.free(|it| names::is_titled(it) && it.content != Content::Empty && has_others(it)).is_empty();
    let is_filled = |it: &Profile| {
        it.content == Content::Figures
            && !(it.at == survey.profiles[0].at && it.counts_up() && !it.has_repeats() && it.cells.len() > 2)
    };
    let filled = found.iter().filter(|&&index| is_filled(&survey.profiles[index])).count();
    // In a cross table, each player's row has a blank or a cross under their own name.
    let is_diagonal = |it: &Profile| {
        let own = |row: usize| {
            found
                .iter()
                .find(|&&index| it.cells[row].is_some_and(|name| name.text == survey.profiles[index].title.text))
        };
        it.cells.len() == found.len()
            && (0..it.cells.len()).all(|row| own(row).is_some_and(|&index| survey.profiles[index].cells[row].is_none()))
    };
    let has_results = !survey
        .free(|it| it.title.is(Column::Score) || (it.title.names_a_round() && it.content == Content::Figures))
        .is_empty();
    if is_stated || is_titled || filled < 2 || has_results || is_diagonal(&survey.profiles[0]) {
        return Ok(false);
    }
    let words =
        survey.free(|it| names::may_hold_names(it) && has_others(it) && 2 * it.values().count() > it.cells.len());
    let Some(&rival) = words.first() else { return Ok(true) };
    let members = found.iter().filter(|&&index| survey.target.has_member(&survey.profiles[index].title.text)).count();
    let is_series = found.iter().filter(|&&index| survey.profiles[index].hint == Hint::Round).count() > 1;
    let rival = &survey.profiles[rival];
    if 2 * members > found.len() {
        Ok(true)
    } else if is_series || rival.is_mostly(|value| survey.target.has_member(value.text)) || rival.title.has(Term::Team)
    {
        Ok(false)
    } else if found[0] > 0 && rival.at > survey.profiles[found[found.len() - 1]].at {
        Ok(true)
    } else if rival.has_repeats() || survey.table.header.is_none() {
        Ok(false)
    } else {
        let choices = [Shape::ColumnPerRound, Shape::ColumnPerPlayer, Shape::FinalResults]
            .map(|it| Choice::of(Parameter::Shape, it.as_ref()));
        Err(Cause::UnclearShape.at(survey.table.header_row()).asking(Parameter::Shape, choices))
    }
}

pub fn settle(survey: &mut Survey) -> Result<(), FileError> {
    settle_labels(survey)?;
    let mut found = players(survey);
    // A column that adds up the others is a check, whatever its title.
    if let Some((&last, others)) = found.split_last().filter(|(_, others)| others.len() > 1) {
        let profile = &survey.profiles[last];
        let agreement = sums::explain(survey, last, others, &[]).agreement;
        if agreement.is_clear() && !survey.target.has_member(&profile.title.text) {
            if agreement.holds < 3 && !profile.is_constant() {
                return Err(survey.ask_what(last, &[Column::Ignore, Column::PlayerScore]));
            }
            survey.give(Column::Ignore, found.pop());
        }
    }
    leave_out_the_ends(survey, &mut found)?;
    // "Best" between two players is one too.
    let filled = Vec::from_iter(found.iter().copied().filter(|&it| survey.profiles[it].content == Content::Figures));
    let [first, last] = [filled.first(), filled.last()].map(|end| end.copied().unwrap_or(0));
    let is_between = |it: &Profile| (survey.profiles[first].at..survey.profiles[last].at).contains(&it.at);
    let is_single =
        |it: &Profile| survey.profiles.iter().filter(|other| other.title.text == it.title.text).count() == 1;
    found.extend(
        survey.free(|it| it.hint == Hint::Aside && it.content == Content::Figures && is_between(it) && is_single(it)),
    );
    survey.give(Column::PlayerScore, found);
    let all = survey.all(Column::PlayerScore);
    scores::heed_heading(survey, &all);
    if all.is_empty() { Err(survey.lacks(&[Column::Player])) } else { Ok(()) }
}

/// Leaves out the columns at either end that are about the hand, such as its value. The scores cancel out without
/// them, or the title is one word after several full names.
fn leave_out_the_ends(survey: &Survey, found: &mut Vec<usize>) -> Result<(), FileError> {
    const MOST_AT_AN_END: usize = 3;
    let may_be_aside = |&index: &usize| !survey.target.has_member(&survey.profiles[index].title.text);
    let cancels = |run: &[usize]| {
        let rows = (0..survey.profiles[run[0]].figures.len()).map(|row| {
            Vec::from_iter(run.iter().filter_map(|&index| survey.profiles[index].figures[row]).filter(|&it| it != 0))
        });
        let agreement = Agreement::of(rows.filter(|it| !it.is_empty()).map(|it| it.iter().sum::<Figure>() == 0));
        agreement.is_whole() && agreement.rows > 2
    };
    if let Some(last) = found.last().filter(|&it| may_be_aside(it) && survey.profiles[*it].title.is(Term::NameOrPot)) {
        return Err(survey.ask_what(*last, &[Column::Ignore, Column::PlayerScore]));
    }
    let mut ends = Vec::from_iter((0..=MOST_AT_AN_END).flat_map(|left| (0..=MOST_AT_AN_END).map(move |it| (left, it))));
    ends.retain(|(left, right)| left + right + 2 <= found.len());
    ends.sort_by_key(|(left, right)| left + right);
    let kept = ends.into_iter().map(|(left, right)| left..found.len() - right).find(|kept| {
        found[..kept.start].iter().chain(&found[kept.end..]).all(may_be_aside) && cancels(&found[kept.clone()])
    });
    let is_full_name = |&index: &usize| survey.profiles[index].title.text.contains(' ');
    match (kept, found.split_last()) {
        (Some(kept), _) => *found = found[kept].to_vec(),
        (None, Some((last, others @ [_, _, ..])))
            if may_be_aside(last)
                && survey.profiles[*last].figures.iter().flatten().any(|&figure| figure != 0)
                && !is_full_name(last)
                && others.iter().all(is_full_name) =>
        {
            return Err(survey.ask_what(*last, &[Column::Ignore, Column::PlayerScore]));
        }
        _ => {}
    }
    Ok(())
}

fn settle_labels(survey: &mut Survey) -> Result<(), FileError> {
    let is_night = |it: &Profile| {
        it.title.is(Column::Night) || it.is_mostly(|value| Title::of(value).is_date) && it.content == Content::Rounds
    };
    let nights = survey.free(is_night);
    let mut rounds = survey.free(|it| labels_rounds(it) && !is_night(it));
    if survey.target.purpose == Purpose::League && !survey.has(Column::Night) {
        survey.give(Column::Night, nights.first().copied());
    } else {
        rounds.extend(nights);
    }
    let first = &survey.profiles[0];
    if rounds.is_empty()
        && first.meaning.is_none()
        && !survey.has(Column::Round)
        && !survey.target.has_member(&first.title.text)
    {
        let is_counted = first.counts_up() && !first.has_repeats() && survey.profiles.len() > 2;
        match first.values().count() {
            _ if first.title.text.is_empty()
                || first.content != Content::Figures && first.content != Content::Empty =>
            {
                rounds.push(0)
            }
            _ if is_counted && (first.title.has_any(&ROUND_WORDS) || first.title.has(Term::Running)) => rounds.push(0),
            3.. if is_counted => rounds.push(0),
            _ if is_counted => return Err(survey.ask_what(0, &[Column::Round, Column::PlayerScore])),
            _ => {}
        }
    }
    survey.give(Column::Round, rounds.first().copied().filter(|_| !survey.has(Column::Round)));
    Ok(())
}
