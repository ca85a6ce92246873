//! The card table's page, and the parts that its script fetches.

use maud::{Markup, html};

use super::{between, in_play};
use crate::model::{MatchId, MatchStatus};
use crate::pages::common::felt::Felt;
use crate::pages::common::{Frame, Page, Visit, cards, game_title, names_at, script};
use crate::pages::public::sheet::LoadedMatch;
use crate::rules::tableau::Tableau;
use crate::rules::{Rules, Seat, Viewer};
use crate::service::matches::hands::StoredHand;
use crate::service::matches::play::sitting::{self, Purpose, Sitting};
use crate::service::{Cx, Result, access, games, input, say, tournaments};

/// The messages that the script shows.
const WORDS: &[&str] = &[
    "hall-stale",
    "phone-no-signal",
    "play-moved-for-you",
    "play-new-cards",
    "play-no-move",
    "play-not-your-turn",
    "play-offline",
    "play-taken-back",
    "play-tap-lost",
    "play-too-many",
];

/// The parts that [`parts`] fills in, beside the table and below it.
const AT_THE_TABLE: [&str; 4] = ["felt", "between", "choices", "clock"];
const BESIDE_IT: [&str; 3] = ["story", "sheet", "more"];

/// Draws the empty page. It holds nothing of the match, so the browser may keep it for when there is no signal.
pub fn shell(visit: &Visit, purpose: Purpose) -> Result<Page> {
    let id: MatchId = visit.request.id()?;
    let is_watching = purpose == Purpose::Watch;
    let title = visit.t("play-title");
    let body = html! {
        main.card-table.watching[is_watching] data-match=(id) {
            (cards::shapes())
            header #heading data-live { h1 { (title) } }
            div.at-table {
                noscript { p.notice.warn { (visit.t("phone-needs-script")) } }
                p #lapsed .notice.bad role="alert" hidden { (visit.t("play-link-lapsed")) }
                (script::locked_out(visit, "play-locked-out"))
                @for id in AT_THE_TABLE { div id=(id) data-live {} }
            }
            div.beside-table {
                @for id in BESIDE_IT { div id=(id) data-live {} }
                footer {
                    @if is_watching { button #fill .small type="button" { (visit.t("hall-full-screen")) } }
                    (visit.other_languages())
                }
            }
            div.messages {
                p #no-signal .notice.warn role="status" hidden {}
                p #refusal .notice.bad role="alert" {}
            }
            div #news .unseen role="status" {}
            div #occasion data-live hidden {}
            (script::words(visit, WORDS))
        }
    };
    let page = Page::new(title, body).framed(Frame::Bare).for_offline();
    Ok(page.with("public.css").with("cards.css").with("play.css").with("play.js"))
}

/// What every part is drawn from.
pub struct Scene<'a> {
    pub visit: &'a Visit,
    pub sitting: &'a Sitting,
    pub game: &'static dyn Rules,
    /// The players' names, by seat.
    pub names: &'a [String],
    /// The address of the table's score sheet, as the same key or link opens it.
    pub sheet_address: String,
}

impl Scene<'_> {
    /// Returns the table for someone who makes no moves on it.
    pub fn felt<'a>(&'a self, table: &'a Tableau, dealer: Seat, viewer: Viewer) -> Felt<'a> {
        let sheet = &self.sitting.table.sheet;
        let own = if let Viewer::Seat(own) = viewer { Some(own) } else { None };
        let Scene { visit, names, .. } = self;
        Felt { visit, table, names, sides: &sheet.sides, totals: &sheet.totals, dealer, own, raised: None }
    }
}

/// Draws the parts of [`shell`] under the same ids. A move does not change the sheet, so that is left out while the
/// script has the version in `?sheet=`.
pub fn parts(cx: &mut Cx, visit: &Visit, purpose: Purpose) -> Result<Markup> {
    let id = visit.request.id()?;
    let sitting = sitting::get(cx, id, purpose)?;
    let table = &sitting.table;
    let is_known = sitting.hand.is_some() && visit.request.query("sheet")? == Some(table.version);
    let sheet = (!is_known).then(|| LoadedMatch::load(cx, id)).transpose()?;
    let names = match &sheet {
        Some(sheet) => sheet.seats.clone(),
        None => names_at(cx, table)?.0,
    };
    let as_player = if access::own_player(cx).is_some() { "?as=player" } else { "" };
    let sheet_address = format!("/table/{id}{as_player}");
    let scene = Scene { visit, sitting: &sitting, game: games::rules_of(&table.game)?, names: &names, sheet_address };
    let tournament = table.tournament_id.filter(|_| !is_known).and_then(|id| tournaments::get(cx, id).ok());
    let hand = sitting.hand.as_ref();
    Ok(html! {
        @if let Some(sheet) = &sheet { (heading(visit, sheet, tournament.map(|it| it.name))) (score(visit, sheet)) }
        @match (hand, &sheet) {
            (Some(hand), _) => (in_play::draw(&scene, hand)),
            (None, Some(sheet)) => (between::draw(&scene, sheet)?),
            (None, None) => {},
        }
        (more(&scene, purpose))
        div #occasion data-live hidden data-sheet=(table.version) data-hand=(table.hand_count + 1)
            data-players=(input::listed(&table.players)) data-seat=[sitting.seat.map(|seat| seat.0)]
            data-dealt=[hand.map(|it| it.deal)] data-number=[hand.map(|it| it.play.next_move)]
            data-version=[hand.map(|it| it.play.version)]
            data-tricks=[hand.map(|it| it.play.table.completed_tricks())] {}
    })
}

fn heading(visit: &Visit, sheet: &LoadedMatch, tournament: Option<String>) -> Markup {
    let table = &sheet.table;
    let game = table.round.map(|_| game_title(visit, &table.game, &table.sheet.options));
    let limit = table.hand_limit.map(|limit| visit.say(say!("phone-hand-limit", count = limit)));
    let about = Vec::from_iter(tournament.or(game).into_iter().chain(limit)).join(" · ");
    html! {
        header #heading data-live {
            h1 { (sheet.title(visit)) }
            p {
                bdi { (about) } " "
                @if let Some(number) = table.hand_in_play { span { (visit.say(say!("replay-title", number = number))) } }
            }
        }
    }
}

fn score(visit: &Visit, sheet: &LoadedMatch) -> Markup {
    html! {
        div #sheet .stack data-live {
            @if let Some(last) = sheet.hands.last().filter(|hand| hand.counted) { (last_hand(visit, sheet, last)) }
            div.stack { (sheet.scoreboard(visit)) }
            section.card { h2 { (visit.t("public-sheet")) } (sheet.lines(visit, sheet.hands.iter().rev(), |_| html! {})) }
        }
    }
}

/// Says how the last hand scored, which stays in sight when another seat deals at once.
fn last_hand(visit: &Visit, sheet: &LoadedMatch, hand: &StoredHand) -> Markup {
    html! {
        section.card data-news={ "hand-" (hand.number) } {
            h2 { (visit.say(say!("play-last-hand", number = hand.number))) }
            @if hand.entries.is_empty() { p { (sheet.forms.describe(visit, &hand.hand()).join(" · ")) } }
            (sheet.entries(visit, hand))
        }
    }
}

/// Draws the ways out of the page, and out of the hand or the match.
fn more(scene: &Scene, purpose: Purpose) -> Markup {
    let Scene { visit, sitting, .. } = scene;
    let table = &sitting.table;
    let is_open = table.status == MatchStatus::Open;
    html! {
        div #more .actions data-live {
            @if purpose == Purpose::Play && (sitting.seat.is_some() || sitting.may_deal) {
                a.button href=(scene.sheet_address) { (visit.t("me-open-sheet")) }
            } @else {
                a.button href={ "/matches/" (table.id) } { (visit.t("desk-chart-and-replay")) }
            }
            @if sitting.hand.as_ref().is_some_and(|hand| hand.viewer == Viewer::Referee) {
                button.danger type="button" data-send="abandon" data-ask=(visit.t("play-abandon-ask")) {
                    (visit.t("play-abandon"))
                }
            }
            @if is_open && sitting.seat.is_some() && table.sheet.sides.len() > 1 {
                button.danger type="button" data-send="resign" data-ask=(visit.t("play-resign-ask")) {
                    (visit.t("play-resign"))
                }
            }
        }
    }
}
