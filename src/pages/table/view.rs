//! What the phone shows.

use maud::{Markup, html};

use super::{copy, hand_form};
use crate::model::{MatchId, MatchStatus, PlayerId};
use crate::pages::common::{Chip, Frame, Page, Visit, assets, game_title, notices, script};
use crate::pages::public::parts::status;
use crate::pages::public::sheet::LoadedMatch;
use crate::rules::Json;
use crate::rules::routes::{TableLine, TableSheet};
use crate::service::matches::confirmation;
use crate::service::matches::hands::StoredHand;
use crate::service::{Action, Cx, Error, Result, access, input, say, tournaments};

/// The messages that the script shows.
const WORDS: &[&str] = &[
    "form-choose",
    "form-choose-at-most",
    "form-choose-exactly",
    "form-needed",
    "form-out-of-range",
    "phone-add-next",
    "phone-another-table",
    "phone-change",
    "phone-correction",
    "phone-discard",
    "phone-discard-ask",
    "phone-discard-moves",
    "phone-first-settle",
    "phone-had-arrived",
    "phone-hand",
    "phone-in-turn",
    "phone-keep-stored",
    "phone-last-hand",
    "phone-leave-ask",
    "phone-moved-ask",
    "phone-moving-form",
    "phone-no-signal",
    "phone-not-whole",
    "phone-off-step",
    "phone-offered-again",
    "phone-on-phone",
    "phone-on-sheet",
    "phone-own-conflict",
    "phone-refused",
    "phone-replace",
    "phone-reseated",
    "phone-retry",
    "phone-saved",
    "phone-seats-lost",
    "phone-unsent",
    "phone-waiting",
    "phone-waiting-about",
    "phone-waiting-counted",
    "phone-was-on-sheet",
    "phone-who-dealt",
    "phone-wrong-sum",
    "public-winner",
];

/// Draws the phone's empty page. It holds nothing of the match, so the browser may keep it for when there is no signal.
pub fn shell(_: &mut Cx, visit: &Visit) -> Result<Page> {
    let id: MatchId = visit.request.id()?;
    let title = visit.t("phone-title");
    let body = html! {
        main.phone data-match=(id) {
            header #heading data-live { h1 { (title) } }
            (notices(visit))
            p #no-signal .notice.warn role="status" hidden { (visit.t("phone-offline")) }
            p #no-storage .notice.warn hidden { (visit.t("phone-no-storage")) }
            (script::locked_out(visit, "phone-scan"))
            details #kept .card hidden {
                summary { (visit.t("phone-kept")) }
                p.hint { (visit.t("phone-kept-about")) }
                div {}
            }
            noscript { p.notice.warn { (visit.t("phone-needs-script")) } }
            div #totals .stack {}
            div #outbox .stack aria-live="polite" {}
            div #verdict data-live {}
            div #entry {}
            div #counted .stack {}
            div #lines data-live {}
            @if visit.request.site.public_url.is_none() { (moving(visit)) }
            footer { (visit.other_languages()) }
            div #news role="status" {}
            (script::words(visit, WORDS))
        }
    };
    let page = Page::new(title, body).framed(Frame::Bare).for_offline();
    Ok(page.with("public.css").with("hand.css").with("table.css").with("table.js"))
}

/// Draws the form by which a phone follows the laptop to another address. The script shows it while there is no signal.
fn moving(visit: &Visit) -> Markup {
    html! {
        details #moving .card hidden {
            summary { (visit.t("phone-moving")) }
            form.stack autocomplete="off" {
                div.field {
                    label for="new-address" { (visit.t("phone-moving-address")) }
                    input #new-address inputmode="url" autocapitalize="off" required aria-describedby="moving-about";
                    p #moving-about .hint { (visit.t("phone-moving-about")) }
                }
                button { (visit.t("phone-moving-go")) }
            }
        }
    }
}

/// Draws the parts of [`shell`] that depend on the match, under the same ids.
pub fn sheet(cx: &mut Cx, visit: &Visit) -> Result<Markup> {
    let sheet = LoadedMatch::load(cx, visit.request.id()?)?;
    let table = &sheet.table;
    let mut may = |action| access::allows_on_match(cx, action, table.id);
    let [may_confirm, may_score, may_overrule] = [may(Action::Play)?, may(Action::Score)?, may(Action::Correct)?];
    let may_host = may(Action::Host)?;
    let own = access::own_player(cx);
    let is_for_others = table.status == MatchStatus::Finished && confirmation::is_left_to_others(cx, table.id)?;
    let tournament = table.tournament_id.and_then(|id| tournaments::get(cx, id).ok());

    let may_correct = may_score && table.status != MatchStatus::Cancelled && (may_overrule || !table.confirmed);
    let as_player = if own.is_some() { "?as=player" } else { "" };
    let card_table = html! { a href={ "/play/" (table.id) (as_player) } { (visit.t("play-open")) } };
    let correct = |hand: &StoredHand| {
        html! {
            @if may_correct {
                button.small id={ "correct-" (hand.number) } data-correct=(hand.number)
                    data-hand=[hand.id.filter(|_| !hand.struck)] { (visit.t("phone-correct")) }
            }
        }
    };
    Ok(html! {
        header #heading data-live {
            p.eyebrow {
                @match &tournament {
                    Some(it) => (it.name),
                    None if table.round.is_some() => (game_title(visit, &table.game, &table.sheet.options)),
                    None => (visit.t("phone-title")),
                }
                @if let Some(limit) = table.hand_limit { " · " (visit.say(say!("phone-hand-limit", count = limit))) }
            }
            h1 { (sheet.title(visit)) }
            @if own.is_some() {
                p.own-links {
                    a href="/me" { (visit.t("me-title")) }
                    @if may_host { " · " a href={ "/me/matches/" (table.id) } { (visit.t("me-invite-or-finish")) } }
                }
            }
        }
        div #totals { (sheet.scoreboard(visit)) }
        @if may_score { (for_rules(&sheet)) (copy::draw(cx, visit, &sheet)?) }
        div #verdict data-live {
            @if table.status != MatchStatus::Open {
                (verdict(visit, &sheet, may_confirm && !is_for_others, own))
            } @else if let Some(number) = table.hand_in_play {
                p.notice { (visit.say(say!("play-in-play", number = number))) " " (card_table) }
            } @else if !may_score {
                p.notice { (visit.t("phone-read-only")) @if sheet.game.refereed() { " " (card_table) } }
            }
        }
        div #entry data-open[table.status == MatchStatus::Open]
            data-hands-left=[sheet.scorer.hands_left(table.hand_limit)] {
            @if may_score { (hand_form::draw(visit, &sheet, None)) }
        }
        div #lines data-live {
            section.card { h2 { (visit.t("public-sheet")) } (sheet.lines(visit, sheet.hands.iter().rev(), correct)) }
            @if sheet.game.refereed() && table.status == MatchStatus::Open && may_score {
                p.elsewhere { (card_table) }
            }
        }
    })
}

/// Gives the script what it needs to score on by itself. That includes the module's address, so that a phone whose page
/// is of an earlier release does not judge by that release's rules.
fn for_rules(sheet: &LoadedMatch) -> Markup {
    let table = &sheet.table;
    let Some(module) = assets::module_address().filter(|_| table.status == MatchStatus::Open) else { return html! {} };
    let line = |stored: &StoredHand| TableLine {
        version: Some(stored.version),
        hand: Some(stored.hand()).filter(|_| !stored.struck),
    };
    let facts = TableSheet {
        options: table.sheet.options.clone(),
        start: table.start.clone(),
        hand_limit: table.hand_limit,
        players: input::listed(&table.players),
        seat_names: sheet.seats.clone(),
        side_names: sheet.sides.clone(),
        lines: sheet.hands.iter().map(line).collect(),
    };
    html! { div #rules data-module=(module) data-game=(table.game) data-sheet=(Json::of(&facts)) {} }
}

/// Draws what the icon on a home screen opens. Its script goes on to the last table, if there was one.
pub fn start(_: &mut Cx, visit: &Visit) -> Result<Page> {
    let title = visit.t("phone-title");
    let body = html! {
        main.phone {
            header { h1 { (title) } }
            div.card.stack {
                p { (visit.t("phone-scan")) }
                p.actions {
                    a.button href="/me" { (visit.t("me-title")) }
                    a.button href="/sign-in" { (visit.t("page-sign-in")) }
                }
            }
        }
    };
    Ok(Page::new(title, body).framed(Frame::Bare).for_offline().with("table.css").with("table-start.js"))
}

pub fn correction(cx: &mut Cx, visit: &Visit) -> Result<Markup> {
    let sheet = LoadedMatch::load(cx, visit.request.id()?)?;
    let number = visit.request.param::<i32>("number")?;
    let hand = sheet.hands.iter().find(|hand| hand.number == number).ok_or_else(|| Error::no_such("hand"))?;
    Ok(hand_form::draw(visit, &sheet, Some(hand)))
}

fn verdict(visit: &Visit, sheet: &LoadedMatch, may_confirm: bool, own: Option<PlayerId>) -> Markup {
    let table = &sheet.table;
    let seats =
        Vec::from_iter((0..).zip(&sheet.seats).map(|(seat, name)| Chip::from((format!("{seat}"), name.clone()))));
    let form = visit.form("confirm");
    html! {
        section.card.stack {
            div.heading { h2 { (visit.t("phone-over")) } (status(visit, table.status, table.awaits_confirmation)) }
            @if table.confirmed {
                p.notice { (visit.t("phone-confirmed")) }
            } @else if may_confirm && table.status == MatchStatus::Finished {
                form #confirm .stack {
                    input type="hidden" name="version" value=(table.version);
                    p { (visit.t("phone-confirm-about")) }
                    @if table.started_by.is_some() && table.rated { p { (visit.t("me-confirm-rated")) } }
                    @match table.players.iter().position(|&player| Some(player) == own) {
                        Some(seat) => { input type="hidden" name="seat" value=(seat); }
                        None => (form.field("seat", visit.t("phone-who-confirms")).required().chips(&seats, false)),
                    }
                    button.primary { (visit.t("phone-confirm")) }
                }
            } @else if table.awaits_confirmation {
                @let key = if table.started_by.is_some() { "me-confirm-rated" } else { "me-others-confirm" };
                p.notice { (visit.t(key)) }
            }
        }
    }
}
