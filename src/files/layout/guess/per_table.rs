//! A row for each table, with a name and perhaps a score for each side.

use super::names;
use super::scores::has_figures;
use crate::files::layout::{Content, Hint, Profile, Survey};
use crate::files::value::Value;
use crate::files::words::Term;
use crate::files::{FileError, Purpose};
use crate::model::{Column, Values};
use crate::text::Message;

/// Returns the columns that name those at the table.
fn people(survey: &Survey) -> Vec<usize> {
    let profiles = &survey.profiles;
    let is_words = |it: &Profile| it.content != Content::Figures && it.hint != Hint::Score && !has_two_scores(it);
    let is_repeated = |it: &Profile| {
        it.title.whole.has_any(&[Column::Player.into(), Term::Name, Term::Team])
            && profiles.iter().filter(|other| other.title.text == it.title.text && is_words(other)).count() > 1
    };
    let stated = survey.those(|it| matches!(it.meaning, Some(Column::Player | Column::Winner | Column::Partner)));
    let is_side = |it: &Profile| {
        it.title.names_a_side() && !it.title.has_any(&[Column::Score.into(), Term::Aside, Term::Statistic])
    };
    let mut found = [stated, survey.free(|it| is_words(it) && (is_side(it) || is_repeated(it)))].concat();
    if !found.is_empty() {
        found.extend(survey.free(|it| {
            is_words(it)
                && !is_repeated(it)
                && (it.title.is(Column::Player)
                    || it.title.is(Term::Name)
                    || it.title.is(Column::Partner)
                    || it.title.counts(&[Column::Partner.into()]))
        }));
    }
    if found.len() < 2 {
        // Whatever their titles, columns are of one kind if they hold the same people or are numbered alike.
        let words = survey.free(|it| {
            it.content == Content::Words && !it.is_beside && (names::may_hold_names(it) || it.hint == Hint::Place)
        });
        let is_akin = |one: &Profile, other: &Profile| {
            let is_numbered = one.title.number.is_some()
                && one.title.number != other.title.number
                && one.title.stem == other.title.stem;
            let is_part = |it: &Profile| it.title.whole.has_any(&[Column::GivenName.into(), Column::Surname.into()]);
            let shares =
                || one.cells != other.cells && 3 * one.keys().intersection(&other.keys()).count() > one.keys().len();
            one.at != other.at && (is_numbered || (!is_part(one) && !is_part(other) && shares()))
        };
        let words = &words[..words.len().min(16)];
        found = Vec::from_iter(
            words.iter().copied().filter(|&one| words.iter().any(|&other| is_akin(&profiles[one], &profiles[other]))),
        );
    }
    found.sort_unstable();
    found
}

/// Returns the columns that may hold the sides' scores.
fn scores(survey: &Survey, people: &[usize]) -> Vec<usize> {
    let first = survey.profiles[people[0]].at;
    let is_score = |it: &Profile| {
        let is_titled = it.title.has(Column::Score) || it.hint == Hint::Total || it.title.whole.has(Term::Side);
        let is_blank_seat = it.content == Content::Empty && it.title.has(Column::Score);
        let is_untitled = matches!(it.hint, Hint::Round | Hint::Unknown) && it.at > first && !it.is_beside;
        (has_figures(it) || is_blank_seat) && (is_titled || is_untitled)
    };
    let mut found = [survey.all(Column::Score), survey.free(is_score)].concat();
    let tests: [&dyn Fn(&Profile) -> bool; 3] = [
        &|it| it.meaning.is_some() || it.title.has(Column::Score) || it.title.names_a_side(),
        &|it| it.meaning.is_some() || it.hint != Hint::Total,
        &|it| it.meaning.is_some() || it.title.number.is_some(),
    ];
    let is_repeat = |index: usize| survey.profiles[index].title.has(Column::Winner) && survey.repeats_a_name(index);
    let seated = people.iter().filter(|&&index| !is_repeat(index)).count().max(2);
    for test in tests {
        if found.len() > seated && found.iter().filter(|&&index| test(&survey.profiles[index])).count() > 1 {
            found.retain(|&index| test(&survey.profiles[index]));
        }
    }
    found.sort_unstable();
    found
}

fn has_two_scores(profile: &Profile) -> bool {
    profile.hint != Hint::Aside && profile.is_mostly(|value| Value::two_scores(value).is_some())
}

/// Returns whether the table has this shape. `is_own` says that its header also has every word of cardroom's own.
pub fn fits(survey: &Survey, is_own: bool) -> bool {
    let people = people(survey);
    if people.len() < 2
        || survey.all(Column::Score).len() == 1
            && survey.free(has_two_scores).is_empty()
            && survey.all(Column::Player).len() < 2
    {
        return false;
    }
    let [one, other] = [people[0], people[people.len() - 1]].map(|index| &survey.profiles[index]);
    // Beside a row's one player and one score, a column of winners only tells who won their table.
    let is_plain = |it: &Profile| it.title.is(Column::Score) && !has_two_scores(it);
    if survey.free(is_plain).len() == 1
        && people.len() == 2
        && one.title.is(Column::Player)
        && survey.repeats_a_name(people[1])
    {
        return false;
    } else if is_own {
        return one.title.text == other.title.text && scores(survey, &people).len() == people.len();
    }
    let rows = Vec::from_iter(one.cells.iter().zip(&other.cells));
    // A sheet that has a row for each player may name their opponents too, and then has every table twice.
    let is_mirrored = rows.len() > 1
        && one.title.whole.has_any(&[Column::Player.into(), Term::Name])
        && one.title.text != other.title.text
        && rows.iter().take(20).all(|&(player, opponent)| opponent.is_none() || rows.contains(&(opponent, player)));
    let scores = scores(survey, &people);
    let has_rounds = scores.iter().any(|&index| survey.profiles[index].title.names_a_round());
    let is_decided = people.iter().any(|&index| {
        survey.profiles[index].title.has(Column::Winner)
            || survey.profiles[index].hint == Hint::Place
            || survey.profiles[index].title.stem.is_empty()
    });
    let has_result = match scores.len() {
        0 | 1 => is_decided || survey.profiles.iter().any(has_two_scores),
        _ => true,
    };
    let names_the_header = |&index: &usize| {
        survey.profiles[index].is_mostly(|value| survey.profiles.iter().any(|it| it.title.text == value.text))
    };
    has_result && !is_mirrored && !has_rounds && !people.iter().any(names_the_header)
}

pub fn settle(survey: &mut Survey) -> Result<(), FileError> {
    settle_labels(survey)?;
    let people = people(survey);
    if people.len() < 2 {
        return Err(survey.lacks(&[Column::Player]));
    }
    let mut scores = scores(survey, &people);
    if scores.len() < 2 {
        scores = Vec::from_iter(
            survey.those(|it| it.meaning.is_none_or(|it| it == Column::Score) && has_two_scores(it)).first().copied(),
        );
    }
    survey.give(Column::Score, scores.iter().copied());
    let is_winner = |it: &Profile| it.title.has(Column::Winner) && it.title.number.is_none_or(|number| number == 1);
    let winners = Vec::from_iter(survey.free(is_winner).into_iter().filter(|index| people.contains(index)).take(1));
    survey.give(Column::Winner, winners);
    survey.give(Column::Partner, survey.free(|it| it.title.has(Column::Partner) && it.content == Content::Words));
    let seated = Vec::from_iter(
        people
            .iter()
            .copied()
            .filter(|&index| survey.profiles[index].meaning != Some(Column::Winner) || !survey.repeats_a_name(index)),
    );
    let sides = if scores.len() == 1 { 2 } else { scores.len() };
    if sides > 1 && seated.len() > sides && seated.len().is_multiple_of(sides) && !survey.has(Column::Partner) {
        settle_partners(survey, &seated, seated.len() / sides)?;
    }
    survey.give(
        Column::Player,
        Vec::from_iter(people.iter().copied().filter(|&index| survey.profiles[index].meaning.is_none())),
    );
    let is_in_order = people
        .iter()
        .all(|&index| survey.profiles[index].title.number.is_some() && !survey.profiles[index].title.names_a_side());
    if scores.is_empty() && survey.answers.values.is_none() && (is_in_order || !survey.has(Column::Winner)) {
        survey.values = Values::Places;
    }
    Ok(())
}

/// Takes neighbouring columns for partners. Unless scores part the sides, the seats may go round the table.
fn settle_partners(survey: &mut Survey, seated: &[usize], size: usize) -> Result<(), FileError> {
    let partners = Vec::from_iter(
        seated
            .chunks(size)
            .flat_map(|side| side[1..].to_vec())
            .filter(|&index| survey.profiles[index].meaning.is_none()),
    );
    let is_set_apart = seated.chunk_by(|left, right| left + 1 == *right).all(|run| run.len() == size);
    let is_titled_alike =
        seated.chunks(size).all(|side| survey.profiles[side[0]].title.stem == survey.profiles[side[1]].title.stem)
            && survey.profiles[seated[0]].title.stem != survey.profiles[seated[size]].title.stem;
    if is_set_apart || is_titled_alike {
        survey.give(Column::Partner, partners);
        return Ok(());
    }
    let choice =
        survey.choice(Message::new("choice-neighbours"), partners.iter().map(|&index| (index, Column::Partner)));
    Err(survey.ask(survey.unclear(seated), [choice]))
}

fn settle_labels(survey: &mut Survey) -> Result<(), FileError> {
    survey.give_titled(Column::Round)?;
    survey.give_titled(Column::Table)?;
    let is_label = |it: &Profile| it.content == Content::Rounds && !it.title.is(Column::Night) && it.has_repeats();
    survey.give(Column::Round, survey.free(is_label).first().copied().filter(|_| !survey.has(Column::Round)));
    if survey.target.purpose == Purpose::League { survey.give_titled(Column::Night) } else { Ok(()) }
}
