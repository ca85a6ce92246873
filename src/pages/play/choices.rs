//! A viewer's legal moves as buttons, and the pieces that lead to each.
//!
//! A move that names a piece has its button hidden until that piece is tapped. If it is the only one, the script sends
//! it at once.

use maud::{Markup, html};
use serde_json::{Map, Value};

use super::blanks::{self, Picker, Sending};
use super::view::Scene;
use crate::pages::common::felt::Piece;
use crate::pages::common::with_red_suits;
use crate::rules::tableau::{Blanks, Choice, Face, Offer, Pack, Phrase, Stance, Voice, Zone, ZoneKind};
use crate::rules::{Json, Points, Seat, Viewer};
use crate::service::matches::play::sitting::SeenHand;
use crate::service::say;

/// How many of a run of bids stand outside its fold.
const BIDS_SHOWN: usize = 3;

pub struct Choices<'a> {
    scene: &'a Scene<'a>,
    hand: &'a SeenHand,
    buttons: Vec<Button<'a>>,
}

struct Button<'a> {
    offer: &'a Offer,
    phrase: Phrase,
    /// What is tapped to make the move.
    pieces: Vec<Piece>,
}

impl Button<'_> {
    fn choice(&self) -> Option<&Choice> {
        self.offer.opening.as_ref().map(|opening| &opening.choice)
    }

    /// Returns the move's number and the rest of its words, if it is one of a run such as the bids.
    fn amount(&self) -> Option<(Points, Phrase)> {
        self.phrase.without_amount().filter(|_| self.pieces.is_empty() && self.offer.opening.is_none())
    }
}

/// Returns the pieces that a move is made with: those that it takes from its seat's hand, or else the first it names.
fn pieces(offer: &Offer, phrase: &Phrase, zones: &[Zone]) -> Vec<Piece> {
    let is_held = |card: &Face| {
        zones.iter().any(|zone| zone.kind == ZoneKind::Hand && zone.seat == offer.seat && zone.cards.contains(card))
    };
    let named = phrase.cards();
    let cards = match offer.opening.as_ref().map(|opening| &opening.choice) {
        Some(Choice::Numbers { from, .. }) => return from.iter().copied().map(Piece::Number).collect(),
        Some(Choice::Cards { from, .. }) => from.into_iter().map(Face::from).collect(),
        _ if named.iter().any(is_held) => named.into_iter().filter(is_held).collect(),
        _ => Vec::from_iter(named.first().copied()),
    };
    cards.into_iter().map(Piece::Card).collect()
}

/// Returns whether the move is one that a seat may make while its own cards lie face down, which is to look at them.
fn is_first_look(hand: &SeenHand, button: &Button) -> bool {
    let is_down =
        |zone: &Zone| zone.kind == ZoneKind::Hand && zone.seat == button.offer.seat && zone.cards.len() < zone.count;
    button.offer.stance == Stance::Voluntary && hand.play.table.zones.iter().any(is_down)
}

/// Returns whether the move is kept out of a referee's way. Every seat might ask for a redeal, and hardly any does.
fn is_folded(hand: &SeenHand, button: &Button) -> bool {
    hand.viewer == Viewer::Referee && button.offer.stance > Stance::Ordinary && button.pieces.is_empty()
}

impl<'a> Choices<'a> {
    pub fn of(scene: &'a Scene, hand: &'a SeenHand) -> Choices<'a> {
        let button = |offer: &'a Offer| {
            let phrase = scene.game.phrase(&offer.made)?;
            Some(Button { pieces: pieces(offer, &phrase, &hand.play.table.zones), offer, phrase })
        };
        let mut buttons = Vec::from_iter(hand.offers.iter().filter_map(button));
        let seats = scene.names.len() as u8;
        buttons.sort_by_key(|it| {
            let Offer { seat, stance, .. } = *it.offer;
            // Whoever is given a card is on the same side of the buttons as of the table.
            let towards = it.phrase.other_seat().zip(seat).map(|(other, own)| (other.0 + seats - own.0) % seats);
            // What keeps the hand going comes first, and what gives it up comes last.
            let urgency = (!is_first_look(hand, it), stance.max(Stance::Ordinary), stance == Stance::Pass);
            (is_folded(hand, it), !seat.is_some_and(|seat| hand.play.to_move.contains(&seat)), seat, urgency, towards)
        });
        Choices { scene, hand, buttons }
    }

    pub fn raised(&self) -> Vec<Piece> {
        let mut raised = Vec::new();
        for &piece in self.buttons.iter().flat_map(|button| &button.pieces) {
            if !raised.contains(&piece) {
                raised.push(piece);
            }
        }
        raised
    }

    pub fn draw(&self) -> Markup {
        let (usual, folded) = self.buttons.split_at(self.buttons.partition_point(|it| !is_folded(self.hand, it)));
        html! {
            (self.pack())
            (self.amount_field())
            (self.by_seat(usual))
            @if !folded.is_empty() {
                details.run id={ "other-" (self.hand.play.version) } {
                    summary { (self.scene.visit.t("play-other-moves")) }
                    (self.by_seat(folded))
                }
            }
            @if let Some((made, card)) = self.model() { data #model value=(made) data-card=(card) {} }
        }
    }

    /// Returns whether every move is made with a piece.
    pub fn are_all_pieces(&self) -> bool {
        self.buttons.iter().all(|button| !button.pieces.is_empty())
    }

    /// Returns a move of one card in which the script can put a card that is not raised, so that the rules say why it
    /// will not do. Without the deal, a revoke can leave no card raised, and an earlier move then serves.
    fn model(&self) -> Option<(Json, Face)> {
        let offered = self.buttons.iter().find_map(|button| match button.pieces[..] {
            [Piece::Card(card)] if button.offer.opening.is_none() => Some((button.offer.made.clone(), card)),
            _ => None,
        });
        offered.or_else(|| {
            let earlier = self.hand.recent.iter().rev().filter(|_| self.is_at_dead_end());
            let with_card =
                earlier.filter_map(|it| Some((&it.r#move, *self.scene.game.phrase(&it.r#move)?.cards().first()?)));
            let (made, card) = with_card.min_by_key(|(made, _)| made.as_str().len())?;
            let mut made: Map<String, Value> = made.parse().ok()?;
            made.insert("seat".to_owned(), self.hand.play.to_move.first()?.0.into());
            Some((Json::of(&made), card))
        })
    }

    pub fn is_at_dead_end(&self) -> bool {
        self.hand.viewer == Viewer::Referee
            && self.hand.play.unseen
            && self.buttons.iter().all(|it| is_folded(self.hand, it))
    }

    fn by_seat(&self, buttons: &[Button]) -> Markup {
        let is_run = |a: &Button, b: &Button| self.run_name(a).is_some_and(|name| Some(name) == self.run_name(b));
        html! {
            @for own in buttons.chunk_by(|a, b| a.offer.seat == b.offer.seat) {
                div.choices {
                    @if let Some(name) = self.mover(own[0].offer.seat) { p.mover { bdi { (name) } } }
                    @for run in own.chunk_by(is_run) { (self.run(run)) }
                }
            }
        }
    }

    /// Returns whose move it is, for a referee, who makes them all.
    fn mover(&self, seat: Option<Seat>) -> Option<&String> {
        self.scene.names.get(seat?.index()).filter(|_| self.hand.viewer == Viewer::Referee)
    }

    fn words(&self, phrase: &Phrase, voice: Voice) -> String {
        phrase.words(voice, self.scene.names, self.scene.visit.language())
    }

    fn run_name(&self, button: &Button) -> Option<String> {
        button.amount().map(|(_, phrase)| self.words(&phrase, Voice::Written))
    }

    /// Draws the whole pack if a move can be made with a card that is not on the table, as when the deal is unseen.
    fn pack(&self) -> Markup {
        let raised = self.raised();
        let drawn = Vec::from_iter(self.hand.play.table.zones.iter().flat_map(Piece::all_in));
        let is_needed = self.is_at_dead_end() || raised.iter().any(|piece| !drawn.contains(piece));
        let pack: Option<&Pack> = self.hand.pack.as_ref().filter(|_| is_needed);
        let button = |piece: Piece| piece.button(self.scene.visit, &format!("pack-{piece}"), raised.contains(&piece));
        html! { @if let Some(pack) = pack { div.felt.choosing-piece { (blanks::grid(self.scene.visit, pack, button)) } } }
    }

    /// Draws the one field that all moves with an open amount share.
    fn amount_field(&self) -> Markup {
        let ranges = self.buttons.iter().filter_map(|button| match button.choice()? {
            &Choice::Amount { min, max, step } => Some((min, max, step)),
            _ => None,
        });
        let widest = ranges.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1), a.2.min(b.2)));
        html! {
            @if let Some((least, most, step)) = widest {
                div.field.amount {
                    label for="amount" { (self.scene.visit.say(say!("play-amount", least = least, most = most))) }
                    input #amount type="number" inputmode="numeric" required min=(least) max=(most) step=(step) value=(least);
                }
            }
        }
    }

    /// Draws moves that differ only in their number. Most of a long run is folded away, and all of one that is seldom
    /// wanted.
    fn run(&self, run: &[Button]) -> Markup {
        let first = &run[0];
        let shown = match run.len() {
            1 => 1,
            _ if first.offer.stance > Stance::Ordinary => 0,
            length if length <= BIDS_SHOWN + 1 => length,
            _ => BIDS_SHOWN,
        };
        html! {
            @for button in &run[..shown] { (self.button(button, None)) }
            @if let Some(name) = self.run_name(first).filter(|_| shown < run.len()) {
                details.run id={ "run-" (self.index(first)) "-" (self.hand.play.version) } {
                    summary { (name) "…" }
                    div.choices { @for button in &run[shown..] { (self.button(button, button.amount().map(|it| it.0))) } }
                }
            }
        }
    }

    fn index(&self, button: &Button) -> usize {
        self.hand.offers.iter().position(|offer| std::ptr::eq(offer, button.offer)).unwrap_or(0)
    }

    fn button(&self, button: &Button, short: Option<Points>) -> Markup {
        let visit = self.scene.visit;
        let Button { offer, phrase, pieces } = button;
        let mut words = self.words(phrase, Voice::Written);
        let mut spoken = self.words(phrase, Voice::Spoken);
        if let Some(&Choice::Dice { count }) = button.choice() {
            let dice = format!(" ({})", visit.say(say!("play-dice", count = count)));
            words += &dice;
            spoken += &dice;
        }
        // The service rolls and draws only for a hand that it has shuffled.
        let by_hand: Option<&Blanks> = offer.by_hand.as_ref().filter(|_| !self.hand.play.shuffled);
        if let Some((blanks, pack)) = by_hand.filter(|it| !it.blanks.is_empty()).zip(self.hand.pack.as_ref()) {
            let id = format!("move-{}", self.index(button));
            let is_open = self.buttons.len() == 1;
            let picker = Picker { id: &id, title: &words, blanks, pack, sending: Sending::Move, is_open };
            return picker.draw(visit, self.scene.names);
        }
        let (kind, least, most) = match button.choice() {
            Some(&Choice::Cards { min, max, .. }) => (Some("cards"), Some(min), Some(max)),
            Some(&Choice::Numbers { min, max, .. }) => (Some("numbers"), Some(min), Some(max)),
            Some(Choice::Amount { .. }) => (Some("amount"), None, None),
            _ => (None, None, None),
        };
        let tapped = Vec::from_iter(pieces.iter().map(Piece::to_string)).join(" ");
        let is_concession = offer.stance == Stance::Concession;
        // No button outshines a card that can be played, nor one way to play it another.
        let has_rival = self.buttons.iter().any(|it| !it.pieces.is_empty() || is_first_look(self.hand, it));
        let is_likely =
            least.is_some() || is_first_look(self.hand, button) || (offer.stance == Stance::Ordinary && !has_rival);
        html! {
            button.primary[is_likely && short.is_none()].danger[is_concession] type="button"
                data-move=(by_hand.map_or(&offer.made, |blanks| &blanks.outline))
                data-pieces=[(!pieces.is_empty()).then_some(tapped)] hidden[!pieces.is_empty() && least.is_none()]
                data-open=[kind] data-field=[kind.and(offer.opening.as_ref()).map(|opening| opening.field)]
                data-least=[least] data-most=[most] data-ask=[is_concession.then(|| visit.t("play-concede-ask"))]
                aria-label=[(short.is_some() || spoken != words).then_some(spoken)] {
                @match short { Some(amount) => (amount), None => span { (with_red_suits(&words)) } }
                @if let Some((least, most)) = least.zip(most) {
                    small { span data-count { "0" } " / " @if least < most { (least) "–" } (most) }
                }
            }
        }
    }
}
