//! Finds the column, or the two, that name the player of each row.

use crate::files::layout::{Content, Hint, NAME_WORDS, Profile, Survey};
use crate::files::words::Term;
use crate::files::{FileError, Purpose};
use crate::model::Column;
use crate::model::names::{mentions, search_key};
use crate::text::Message;

const NAMES: [Column; 3] = [Column::Player, Column::GivenName, Column::Surname];

pub fn is_titled(profile: &Profile) -> bool {
    profile.title.whole.has_any(&NAME_WORDS)
}

/// Returns whether a column may hold names, though its title does not say so.
pub fn may_hold_names(profile: &Profile) -> bool {
    let is_other = matches!(profile.hint, Hint::Aside | Hint::Place) && !profile.title.names_a_side();
    profile.content == Content::Words
        && !profile.is_beside
        && !profile.is_constant()
        && (!is_other || profile.title.is(Term::Team))
}

/// Returns the column that most likely holds the names, without asking or settling anything.
pub fn likeliest(survey: &Survey) -> Option<usize> {
    let stated = survey.those(|it| it.meaning.is_some_and(|meaning| NAMES.contains(&meaning)));
    let titled = survey.free(|it| is_titled(it) && it.content == Content::Words);
    let mut others = survey.free(may_hold_names);
    others.sort_by_key(|&index| {
        std::cmp::Reverse(survey.profiles[index].values().map(|it| it.text.len()).sum::<usize>())
    });
    [stated, titled, others, survey.free(is_titled)].concat().first().copied()
}

pub fn settle(survey: &mut Survey) -> Result<(), FileError> {
    if survey.has(Column::Player) {
        return Ok(());
    }
    let has_part = NAMES.iter().any(|&it| survey.has(it));
    // "Player #" holds numbers, which are names only in a sheet that has no others.
    let is_number =
        |it: &Profile| it.title.text.contains(['#', '№']) || !matches!(it.content, Content::Words | Content::Rounds);
    let has_words = !survey.free(|it| is_titled(it) && !is_number(it)).is_empty();
    let is_fit = |it: &Profile| !(has_words && is_number(it));
    if !has_part && let Some(player) = survey.titled(Column::Player, Column::Player, is_fit)? {
        return take(survey, player);
    }
    let part =
        |meaning| survey.first(meaning).map_or_else(|| survey.titled(meaning, meaning, is_fit), |it| Ok(Some(it)));
    let given = part(Column::GivenName)?;
    let surname = part(Column::Surname)?;
    let name = match survey.titled(Term::Name, Column::Player, is_fit) {
        Err(_) if given.is_some() && surname.is_some() => None,
        found => found?,
    };
    let stands =
        |part: &usize| has_part || given.and(surname).is_some() || !survey.profiles[*part].title.is(Term::HalfName);
    let (given, surname) = match (name, given.filter(stands), surname.filter(stands)) {
        (None, None, None) => return by_content(survey),
        (Some(name), None, None) => return take(survey, name),
        (Some(name), Some(part), None) | (Some(name), None, Some(part))
            if !has_part && contains(survey, name, part) =>
        {
            return take(survey, name);
        }
        (Some(name), Some(given), Some(surname)) if !has_part && has_more(survey, name, [given, surname]) => {
            return take(survey, name);
        }
        (_, given @ Some(_), surname @ Some(_)) | (None, given, surname) => (given, surname),
        (name, given, surname) => (given.or(name), surname.or(name)),
    };
    survey.give(Column::GivenName, given);
    survey.give(Column::Surname, surname);
    Ok(())
}

/// Takes a titled column, unless it holds only numbers beside one that may hold the names.
fn take(survey: &mut Survey, index: usize) -> Result<(), FileError> {
    let profile = &survey.profiles[index];
    let others = survey.free(|it| may_hold_names(it) && it.at != profile.at && !it.title.is(Term::Team));
    if profile.content == Content::Figures && profile.title.text.contains(['#', '№']) && !others.is_empty() {
        let all = [others, vec![index]].concat();
        return Err(survey.ask_which(survey.unclear(&all), &all, Column::Player));
    }
    survey.give(Column::Player, [index]);
    Ok(())
}

/// Returns whether most cells of `whole` have the words of `part` in them, and more.
fn contains(survey: &Survey, whole: usize, part: usize) -> bool {
    let both = survey.profiles[whole].cells.iter().zip(&survey.profiles[part].cells);
    let both = Vec::from_iter(
        both.filter_map(|(whole, part)| Some([whole.as_ref()?, part.as_ref()?].map(|it| search_key(it.text)))),
    );
    2 * both.iter().filter(|[whole, part]| whole != part && mentions(whole, part)).count() > both.len()
}

/// Returns whether the column `whole` has the parts in it, and names someone for whom they are blank.
fn has_more(survey: &Survey, whole: usize, parts: [usize; 2]) -> bool {
    let cell = |index: usize, row: usize| survey.profiles[index].cells[row].is_some();
    let rows = 0..survey.profiles[whole].cells.len();
    rows.into_iter().any(|row| cell(whole, row) && parts.iter().any(|&part| !cell(part, row)))
        && parts.iter().all(|&part| contains(survey, whole, part))
}

fn by_content(survey: &mut Survey) -> Result<(), FileError> {
    let mut found = survey.free(may_hold_names);
    if found.is_empty() {
        // The names may stand under the title of their section, such as "Ladies".
        let is_section = |it: &Profile| it.title.has_any(&[Term::Aside, Column::Table.into()]) && !it.has_repeats();
        found.extend(survey.free(|it| it.content == Content::Words && !it.is_beside && is_section(it)).first());
    }
    let is_full = |it: &Profile| 2 * it.values().count() > it.cells.len();
    let has_members = |it: &Profile| it.is_mostly(|value| survey.target.has_member(value.text));
    let is_worded = |it: &Profile| it.title.has_any(&NAME_WORDS);
    let is_long = |it: &Profile| it.is_mostly(|value| value.text.chars().count() > 1);
    let is_no_team = |it: &Profile| !it.title.is(Term::Team);
    let tests: [&dyn Fn(&Profile) -> bool; 5] = [&is_full, &has_members, &is_worded, &is_long, &is_no_team];
    for test in tests {
        if found.iter().any(|&index| test(&survey.profiles[index])) {
            found.retain(|&index| test(&survey.profiles[index]));
        }
    }
    match found[..] {
        [] => Err(survey.lacks(&[Column::Player])),
        [only] => {
            survey.give(Column::Player, [only]);
            Ok(())
        }
        [first, second, ..] => {
            let joined = |given: usize, surname: usize| {
                let label = Message::new("choice-joined-name").with("given", survey.profiles[given].name());
                let label = label.with("surname", survey.profiles[surname].name());
                survey.choice(label, [(given, Column::GivenName), (surname, Column::Surname)])
            };
            let alone = found.iter().take(4).map(|&index| survey.choice_of(index, Column::Player));
            Err(survey.ask(survey.unclear(&found), alone.chain([joined(first, second), joined(second, first)])))
        }
    }
}

/// Finds the columns of a side that has one for each partner, where the competition takes partners.
pub fn settle_with_partners(survey: &mut Survey) -> Result<(), FileError> {
    let is_numbered =
        |it: &Profile| it.title.counts(&[Column::Player.into(), Term::Name]) && it.content == Content::Words;
    let numbered = survey.free(is_numbered);
    if numbered.len() > 1 && survey.target.side_size >= numbered.len() {
        survey.give(Column::Player, numbered.first().copied().filter(|_| !survey.has(Column::Player)));
        survey.give(Column::Partner, survey.free(is_numbered));
    }
    settle(survey)
}

/// Finds the column of member numbers.
///
/// A bare "number" that begins 1, 2, 3 only counts the rows. Beside results it is a member's only if members have any.
pub fn give_numbers(survey: &mut Survey) -> Result<(), FileError> {
    survey.give_titled(Column::MemberNumber)?;
    let counts_rows = |it: &Profile| it.values().map(|value| value.text).take(3).eq(["1", "2", "3"]);
    let plain = survey.free(|it| it.title.is(Term::PlainNumber) && !counts_rows(it));
    let is_expected = survey.target.purpose == Purpose::Players || survey.target.has_numbers;
    if plain.len() == 1 && is_expected && !survey.has(Column::MemberNumber) {
        survey.give(Column::MemberNumber, plain);
    }
    Ok(())
}
