//! The pages from which a club night is run.

mod advancement;
mod applicants;
mod backups;
mod branch_fields;
mod branches;
mod card_table;
mod casual;
mod club;
mod clubs;
mod count_fields;
mod dates;
mod desk;
mod entries;
mod entry;
mod files;
mod formats;
mod groups_by_hand;
mod hand;
mod history;
mod import;
mod laptop;
mod league_form;
mod leagues;
mod list;
mod member_cards;
mod new;
mod next_steps;
mod parts;
mod pasted_list;
mod player;
mod players;
mod print;
mod regulations_form;
mod round;
mod scores;
mod seating;
mod settings;
mod settings_form;
mod sheet;
mod signup_form;
mod stage_fields;
mod standings;
mod table;
mod table_card;
mod tables;

pub use self::laptop::entrance;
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
        scores::screen(),
        table::screen(),
        hand::screen(),
        standings::screen(),
        settings::screen(),
        club::screen(),
        clubs::screen(),
        branches::screen(),
        players::screen(),
        member_cards::screen(),
        backups::screen(),
    ];
    single
        .into_iter()
        .chain(player::screens())
        .chain(casual::screens())
        .chain(leagues::screens())
        .chain(print::screens())
        .chain(files::screens())
        .chain(import::screens())
        .chain(laptop::screens())
        .collect()
}
