//! Every game's table: that it shows each card once and no hidden one, and has words for all that is on it.

use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::schemas::{items, properties};
use super::words::{assert_worded, choices};
use super::{setups, value};
use crate::rules::adapter::{Live, Registered};
use crate::rules::tableau::{
    About, Blanks, Dealt, Due, Face, LastTrick, Offer, Pack, Place, Square, Stance, TrickEnding, Voice, ZoneKind,
};
use crate::rules::{Hand, Json, Label, LiveHand, Rng, Rules, Scorer, Seat, Viewer};
use crate::text::Language;

/// How many of a game's setups are played through, besides those of which [`check_position`] sees a hand.
const SETUPS: usize = 6;

/// Checks one viewer's table, and returns it to be searched for hidden cards.
pub(super) fn check_position(live: &Live, viewer: Viewer) -> Value {
    let table = live.table(viewer, Language::English);
    let cards = live.hand.cards();
    let mut unclaimed = cards.all();
    let counted: usize = table.zones.iter().filter(|zone| zone.columns.is_none()).map(|zone| zone.count).sum();
    assert_eq!(counted, unclaimed.len(), "the zones do not add up to the cards in play: {table:?}");
    for (index, zone) in table.zones.iter().enumerate() {
        assert!(zone.cards.len() <= zone.count, "{zone:?} shows more than it holds");
        assert!(table.zones[..index].iter().all(|it| (&it.id, it.seat) != (&zone.id, zone.seat)), "{zone:?} is twice");
        for card in zone.cards.iter().map(Face::to_string) {
            let at = unclaimed.iter().position(|&other| other == card);
            unclaimed.swap_remove(at.unwrap_or_else(|| panic!("{card} is in two zones: {table:?}")));
        }
        let is_own = zone.kind == ZoneKind::Hand && zone.seat.is_some_and(|seat| viewer.sees(seat));
        assert!(!is_own || zone.cards.len() == zone.count || !live.face_down().is_empty(), "{zone:?} is not shown");
    }
    let asked = Vec::from_iter(table.asks.iter().filter_map(|ask| ask.seat));
    assert_eq!(asked, live.position(viewer).to_move, "those who are waited for are asked");
    assert_eq!(table.asks.is_empty(), live.is_over());
    json!(table)
}

pub(super) fn check(game: &Registered) {
    let Some(schema) = game.schemas().r#move else { return };
    check_words(game, &value(&schema));
    let all = setups(game);
    for (seed, setup) in (0..).zip(all.iter().step_by(all.len().div_ceil(SETUPS))) {
        let sheet = game.sheet(setup).unwrap();
        let (dealer, pack) = (sheet.next_dealer(), sheet.pack().unwrap());
        let mut rng = Rng::seeded(seed);
        let deal = sheet.shuffle(dealer, &mut rng).unwrap();
        let whole = sheet.deal_blanks(dealer, Dealt::Whole).unwrap();
        let mut live = sheet.begin(dealer, &filled(&whole, &deal, &pack)).unwrap();

        // Everyone is late for every move, and yet the hand ends.
        let mut moves = Vec::new();
        while !live.is_over() {
            let offers = live.offers(Viewer::Referee);
            let waited_for = live.position(Viewer::Spectator).to_move;
            let made = waited_for.iter().find_map(|&seat| live.move_for(seat, &mut rng));
            let made = made.or_else(|| live.chance(&mut rng)).expect("a late seat holds up the table").full;
            if moves.len() < 60 {
                check_forced(game, &offers, &made, &pack);
            }
            moves.push(made);
        }
        let record = Json::of(&json!({"deal": deal, "moves": moves}));
        let mut rewound = sheet.rewind(dealer, &record).unwrap();
        moves.iter().for_each(|made| drop(rewound.apply(made).unwrap()));
        assert_eq!(rewound.table(Viewer::Referee, Language::English), live.table(Viewer::Referee, Language::English));

        if let Some(least) = sheet.deal_blanks(dealer, Dealt::Least) {
            check_unseen(game, &mut game.sheet(setup).unwrap(), &least, seed);
        }
    }
}

/// Asserts that a move for a late seat was offered, and is a pass if one was.
fn check_forced(game: &Registered, offers: &[Offer], made: &Json, pack: &Pack) {
    let offer = offers.iter().find(|offer| leads_to(offer, made)).unwrap_or_else(|| panic!("{made} was not offered"));
    let could_pass = offers.iter().any(|other| other.seat == offer.seat && other.stance == Stance::Pass);
    assert_eq!(offer.stance, if could_pass { Stance::Pass } else { Stance::Ordinary }, "{made}");
    if let Some(blanks) = &offer.by_hand {
        assert_eq!(value(&filled(blanks, made, pack)), value(made));
    }
    for language in Language::complete() {
        let words = game.phrase(made).unwrap().words(Voice::Spoken, &[], language);
        assert!(!["action-", "part-", "value-", "card-"].iter().any(|key| words.contains(key)), "{words}");
    }
}

fn leads_to(offer: &Offer, made: &Json) -> bool {
    let (mut offered, mut made) = (value(&offer.made), value(made));
    offered.as_object_mut().unwrap().remove("choose");
    let is_open = |field: &str| offer.opening.as_ref().is_some_and(|it| it.fields().any(|open| open == field));
    let lengths_agree = offer
        .by_hand
        .iter()
        .flat_map(|it| &it.blanks)
        .all(|blank| blank.length == made.pointer(&blank.pointer).and_then(Value::as_array).map(Vec::len));
    made.as_object_mut().unwrap().retain(|field, _| !is_open(field));
    offered == made && lengths_agree
}

/// Fills in blanks as a scorer would who had these cards on the table.
fn filled(blanks: &Blanks, source: &Json, pack: &Pack) -> Json {
    let (mut outline, source) = (value(&blanks.outline), value(source));
    for blank in &blanks.blanks {
        assert_worded(&blank.label);
        let entered = source.pointer(&blank.pointer).unwrap();
        assert_eq!(entered.as_array().map(Vec::len), blank.length);
        for item in entered.as_array().map_or(std::slice::from_ref(entered), Vec::as_slice) {
            let is_in_pack = match pack {
                Pack::Cards(faces) => {
                    item.as_str().unwrap().len() == 1 || faces.iter().any(|face| json!(face) == *item)
                }
                Pack::Numbers(numbers) => numbers.contains(&(item.as_u64().unwrap() as u8)),
            };
            assert!(is_in_pack, "{item} cannot be tapped");
        }
        *outline.pointer_mut(&blank.pointer).unwrap() = entered.clone();
    }
    Json::of(&outline)
}

/// Asserts that a hand can be entered as its cards fall, and then scores as it would with its deal.
fn check_unseen(game: &Registered, sheet: &mut dyn Scorer, least: &Blanks, seed: u64) {
    let dealer = sheet.next_dealer();
    let setup = crate::rules::Setup {
        seats: sheet.sides().concat().len() as u8,
        options: Some(sheet.options()),
        ..Default::default()
    };
    let request = game.simulate(&setup, seed, Some(1)).unwrap();
    let record = value(request.hands[0].record.as_ref().unwrap());
    let deal = filled(least, &Json::of(&record["deal"]), &sheet.pack().unwrap());
    let mut live = sheet.begin_unseen(dealer, &deal).unwrap();
    for made in items(&record["moves"]).iter().map(Json::of) {
        assert!(live.offers(Viewer::Referee).iter().any(|offer| leads_to(offer, &made)), "{made} is not offered");
        assert!(live.table(Viewer::Referee, Language::English).zones.iter().all(|zone| zone.kind != ZoneKind::Hand));
        live.apply(&made).unwrap();
    }
    assert!(live.is_over());
    let stated = Some(&deal).filter(|deal| deal.as_str() != "{}");
    let entered =
        Hand { record: Some(Json::of(&json!({"deal": stated, "moves": record["moves"]}))), ..Hand::default() };
    assert_eq!(sheet.score(&entered).unwrap().totals, game.score(&request).unwrap().totals);
}

/// Asserts that every action has words, and every part of one whose bare value would not do.
fn check_words(game: &Registered, moves: &Value) {
    for action in items(&moves["oneOf"]) {
        assert_worded(&Label::Action.of(game.id(), action["title"].as_str().unwrap()));
        for (name, field) in properties(action).skip(2) {
            choices(field).for_each(|choice| assert_worded(&Label::Value.of(game.id(), choice)));
            if field["type"] == "boolean" || field["title"] == "Seat" {
                assert_worded(&crate::text::Message::new(format!("part-{name}")).with("value", "Anna"));
            }
        }
    }
}

#[test]
fn everything_on_a_table_has_words() {
    Place::iter().for_each(|place| assert_worded(&place.message()));
    Square::iter().for_each(|square| assert_worded(&square.message()));
    Due::iter().for_each(|due| assert_worded(&due.message()));
    About::iter().for_each(|about| assert_worded(&about.message()));
    for ending in TrickEnding::iter() {
        assert_worded(&LastTrick { number: 1, cards: Vec::new(), winner: Some(Seat(0)), ending }.outcome());
    }
}
