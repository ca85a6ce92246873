use serde_json::{Value, json};

use crate::rules::Code;
use crate::rules::kit::Example;
use crate::rules::parts::CardSet;

fn dealt(options: Value, hands: &str, stock: &str) -> Example {
    let table = Example::new("bone-ace", hands.split('/').count() as u8).options(options);
    table.deal(CardSet::pack(52), json!({"hands": hands, "stock": format!("{stock} …")}))
}

#[test]
fn the_deal_decides_both_prizes() {
    let hands = "9S 8H TC / AS KH KD / AH AC QS";
    dealt(json!({}), hands, "").ends_in(json!({"bone": 0, "game": 1})).totals([1, 1, -2]).winners([]);
    dealt(json!({"bone_order": "rank"}), hands, "").totals([-2, 4, -2]);
    dealt(json!({"bone_stake": 3, "hands": 1}), hands, "").totals([5, -1, -4]).winners([0]);
}

#[test]
fn the_ace_of_diamonds_takes_the_bone_only_face_up() {
    dealt(json!({}), "KS 9H AS / QC 9D AD", "").ends_in(json!({"bone": 1, "game": 0})).totals([0, 0]);
    dealt(json!({}), "KS 9H 3S / AD 9D 2C", "").ends_in(json!({"bone": 0, "game": 0}));
}

#[test]
fn the_game_is_unpaid_if_all_are_over() {
    dealt(json!({}), "AS AH KS / AC AD 9S", "").ends_in(json!({"game": 1}));
    dealt(json!({}), "AS AH KS / AC AD QS", "").entries("1 bone_paid -1, 0 bone_won 1");
    Example::new("bone-ace", 3).refuses(json!({"bone": 0, "game": null}), Code::ImpossibleSummary, "/game").refuses(
        json!({"bone": 3, "game": 0}),
        Code::ImpossibleSummary,
        "/bone",
    );
}

#[test]
fn drawing_ends_at_31_or_when_all_have_had_a_turn() {
    let drawing = |hands, stock| dealt(json!({"drawing": true}), hands, stock);
    drawing("9S 8H 2C / AS KH KD", "").ends_in(json!({"game": 1}));
    drawing("9S 8H 2C / 5S 5H 5D", "2D KS").moves("!out_of_turn 1 draw, 0 draw, 0 draw").ends_in(json!({"game": 0}));
    drawing("9S 8H TC / AH AC QS / 5S 5H 5D", "KS 2D")
        .moves("0 draw")
        .waits_for([2])
        .moves("2 draw, 2 stick")
        .ends_in(json!({"game": 2}));
}
