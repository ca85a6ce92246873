//! Names, numbers and dates, as every page shows them.

use chrono::Datelike;
use maud::{Markup, html};

use super::{Choice, Visit, all_pages};
use crate::model::Time;
use crate::rules::{self, Json, Seat, Side};
use crate::service::games::NamedGame;
use crate::service::matches::{self, Match};
use crate::service::players::PlayerName;
use crate::service::tournaments::rounds::RoundTable;
use crate::service::{Cx, Result, say};

/// How many letters of a word are sure to fit in the narrowest column.
const TELLING_LETTERS: usize = 5;

pub fn together(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    Vec::from_iter(names.into_iter().map(|name| name.as_ref().to_owned())).join(" & ")
}

pub fn side_names(sides: &[Vec<Seat>], names: &[String]) -> Vec<String> {
    sides.iter().map(|seats| together(seats.iter().filter_map(|seat| names.get(seat.index())))).collect()
}

/// Returns the names of a table's sides. One whose entry has a name of its own has that first.
pub fn named_sides(table: &RoundTable) -> Vec<String> {
    let name = |(players, own): (String, &Option<String>)| {
        own.as_ref().map_or(players.clone(), |own| format!("{own} ({players})"))
    };
    side_names(&table.sides, &table.names).into_iter().zip(&table.own_names).map(name).collect()
}

pub fn group_label(visit: &Visit, number: usize) -> String {
    visit.say(say!("page-group", number = number))
}

/// Returns what a game is called under these options.
pub fn game_title(visit: &Visit, game: &str, options: &Json) -> String {
    NamedGame::of(game, options).map_or_else(|_| game.to_owned(), |game| game.title(visit.language()))
}

/// Returns what a match is called outside any round: its game, after its own name if it has one.
pub fn match_title(visit: &Visit, table: &Match) -> String {
    let game = game_title(visit, &table.game, &table.sheet.options);
    table.name.as_ref().map_or(game.clone(), |name| format!("{name} · {game}"))
}

/// Returns the names of a match's players by seat, and those of its sides.
pub fn names_at(cx: &mut Cx, table: &Match) -> Result<(Vec<String>, Vec<String>)> {
    let players = all_pages(|paging| matches::seated(cx, table.id, paging))?;
    let seats = Vec::from_iter(players.iter().map(PlayerName::told_apart));
    let sides = side_names(&table.sheet.sides, &seats);
    Ok((seats, sides))
}

/// Returns a short form of each name that tells it from the others, for a narrow column.
/// That is its first word, or else its first word that the others lack, or else its initials and its place.
pub fn short_names(names: &[String]) -> Vec<String> {
    let short = |(index, name): (usize, &String)| {
        let others = || names.iter().enumerate().filter(|(at, _)| *at != index).map(|(_, other)| other);
        // A column may cut a word off, so words that begin alike tell nothing apart.
        let begins_alike = |a: &str, b: &str| a.chars().take(TELLING_LETTERS).eq(b.chars().take(TELLING_LETTERS));
        let is_own = |word: &&str| !others().flat_map(|it| it.split_whitespace()).any(|it| begins_alike(it, word));
        let initials =
            || String::from_iter(name.split_whitespace().filter_map(|word| word.chars().next().filter(|&c| c != '(')));
        match name.split_whitespace().find(is_own) {
            // A namesake's number is no name by itself.
            Some(number) if number.starts_with('(') => format!("{} {number}", initials()),
            Some(word) => word.to_owned(),
            None => format!("{} {}", initials(), index + 1),
        }
    };
    names.iter().enumerate().map(short).collect()
}

/// Returns how a side stands at its table: its forfeit, its total, or its place where the result has no totals.
pub fn side_outcome(visit: &Visit, table: &RoundTable, side: usize) -> Option<String> {
    let result = table.result.as_ref();
    if result.is_some_and(|result| result.forfeit.contains(&Side(side as u8))) {
        Some(visit.t("public-kind-forfeit"))
    } else if table.resigned == Some(Side(side as u8)) {
        Some(format!("{} · {}", visit.t("play-resigned"), figure(table.totals[side])))
    } else if table.hand_count > 0 || result.is_some_and(|result| result.totals.is_some()) {
        Some(figure(table.totals[side]))
    } else {
        Some(visit.say(say!("public-kind-place", place = result?.places.as_ref()?[side])))
    }
}

/// Formats a number with a true minus sign, and at most two decimals.
pub fn figure(number: impl std::fmt::Display) -> String {
    format!("{number:.2}").replace('-', "−")
}

impl Visit {
    /// Formats a number that may have decimals as [`figure`] does, with the reader's decimal mark.
    pub fn figure(&self, number: impl std::fmt::Display) -> String {
        self.numeral(&figure(number))
    }

    /// Returns what stands between a label and its value.
    pub fn colon(&self) -> String {
        self.t("language-colon") + " "
    }

    /// Words a time's day in UTC, for a text in which the script cannot.
    pub fn day_in_words(&self, time: Time) -> String {
        let day = time.utc().date_naive();
        self.say(say!("language-day", day = day.day(), month = day.month(), year = day.year()))
    }

    /// Gives a formatted number a true minus sign and the reader's decimal mark.
    pub fn numeral(&self, number: &str) -> String {
        number.replace('-', "−").replace('.', &self.language().decimal_mark().to_string())
    }
}

/// Draws a date.
/// The script puts it in the reader's language and, if it is an instant rather than a day, in the reader's time zone.
pub fn day(time: Time) -> Markup {
    let exact = time.as_day().map_or_else(|| time.utc().to_rfc3339(), |day| day.to_string());
    html! { time.day datetime=(exact) { (time.utc().date_naive()) } }
}

/// Wraps a table so that the keyboard can scroll it where it is wider than a phone.
pub fn scrolling(label: &str, table: Markup) -> Markup {
    html! { div.scroll role="group" tabindex="0" aria-label=(label) { (table) } }
}

/// Returns the choices with a blank one before them.
pub fn or_none(choices: impl IntoIterator<Item = Choice>) -> Vec<Choice> {
    [(String::new(), "—".to_owned())].into_iter().chain(choices).collect()
}

pub fn moment(time: Time) -> Markup {
    html! { time.moment datetime=(time.utc().to_rfc3339()) { (time.utc().format("%F %T UTC")) } }
}

/// Draws a card with a heading and perhaps a line that explains it.
pub fn panel(title: &str, about: Option<String>, body: Markup) -> Markup {
    html! { section.card { h2 { (title) } @if let Some(about) = about { p.about { (about) } } (body) } }
}

pub fn back(address: &str, words: &str) -> Markup {
    html! { p.back { a href=(address) { span aria-hidden="true" { "← " } (words) } } }
}

/// Draws a tile for each game, which leads to this page with that `game`.
pub fn game_tiles(visit: &Visit) -> Markup {
    html! {
        div.grid.games {
            @for game in rules::games() {
                @let seats = game.seats();
                @let (least, most) = (seats.first().copied().unwrap_or(0), seats.last().copied().unwrap_or(0));
                a.card.tile href={ (visit.path()) "?game=" (game.id()) } {
                    h2 { (visit.say(game.name())) }
                    p.muted { (visit.say(say!("desk-game-seats", least = least, most = most, spread = most - least))) }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_names_tell_players_apart() {
        let short = |names: &[&str]| short_names(&Vec::from_iter(names.iter().map(|it| it.to_string()))).join("|");
        assert_eq!(short(&["Alexander Petrov", "Alexander Ivanov", "Anna Lis"]), "Petrov|Ivanov|Anna");
        assert_eq!(short(&["Alexander Petrov", "Alexandra Petrova", "Bo"]), "AP 1|AP 2|Bo");
        assert_eq!(short(&["Anna Lis (2)", "Anna Lis (1)"]), "AL (2)|AL (1)");
    }
}
