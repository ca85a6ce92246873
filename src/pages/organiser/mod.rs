//! The pages from which a club night is run.

mod advancement;
mod club;
mod desk;
mod entries;
mod entry;
mod files;
mod hand;
mod history;
mod import;
mod leagues;
mod list;
mod new;
mod next_steps;
mod parts;
mod pasted_list;
mod picker;
mod players;
mod print;
mod round;
mod seating;
mod settings;
mod settings_form;
mod sheet;
mod standings;
mod table;
mod table_card;
mod tables;

use super::common::Screen;

pub fn screens() -> Vec<Screen> {
    let single = [
        list::screen(),
        new::screen(),
        entries::screen(),
        entry::screen(),
        tables::screen(),
        seating::screen(),
        round::screen(),
        table::screen(),
        hand::screen(),
        standings::screen(),
        settings::screen(),
        club::screen(),
        import::players_screen(),
    ];
    single
        .into_iter()
        .chain(players::screens())
        .chain(leagues::screens())
        .chain(print::screens())
        .chain(files::screens())
        .collect()
}
