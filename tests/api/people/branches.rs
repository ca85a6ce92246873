//! A federation: one register, with keys that keep to their own branch.

use serde_json::{Value, json};

use crate::support::{Api, Server, id, match_at};

struct Branch {
    id: String,
    api: Api,
}

fn federation(api: &Api) -> [Branch; 2] {
    ["North", "South"].map(|name| api.branch(name)).map(|(id, key)| Branch { id, api: api.with_key_of(&key) })
}

#[test]
fn a_branchs_key_creates_only_in_its_branch_and_nothing_wider_than_itself() {
    let server = Server::start();
    let api = server.admin();
    let [north, south] = federation(&api);
    for (list, mut body) in [
        ("players", json!({"name": "A"})),
        ("tournaments", json!({"name": "A", "game": "durak"})),
        ("leagues", json!({"name": "A"})),
        ("keys", json!({"name": "A", "role": "scorer"})),
    ] {
        let list = format!("/v1/{list}");
        let made = north.api.create(&list, body.clone());
        assert_eq!(made["branch_id"], north.id);
        api.create(&list, body.clone());
        body["branch_id"] = json!(south.id);
        north.api.send("POST", &list, body).refused(403, "forbidden");
        let path = format!("{list}/{}", id(&made));
        for branch in [json!(south.id), Value::Null] {
            north.api.send("PATCH", &path, json!({"branch_id": branch})).refused(403, "forbidden");
        }
        assert!(api.items(&format!("{list}?branch_id={}", north.id)).iter().all(|it| it["branch_id"] == north.id));
        api.patch(&path, json!({"branch_id": south.id}));
        north.api.send("PATCH", &path, json!({"name": "B"})).refused(403, "forbidden");
    }
    assert_eq!(north.api.each("/v1/keys", "name"), json!(["North"]));
    let changes = north.api.get("/v1/changes")["items"].take();
    assert!(changes.as_array().unwrap().iter().all(|it| it["key"].is_null() || it["key"]["branch_id"] == north.id));
    let admin = format!("/v1/keys/{}", id(&api.get("/v1/me")));
    api.send("PATCH", &admin, json!({"branch_id": north.id})).refused(409, "in_use");

    let table = north.api.new_match(0, json!({"players": api.players(3)}));
    let branch = format!("/v1/branches/{}", north.id);
    api.send("DELETE", &branch, Value::Null).refused(409, "in_use");
    api.send("DELETE", &format!("/v1/keys/{}", id(&north.api.get("/v1/me"))), Value::Null).expect(204);
    api.send("DELETE", &branch, Value::Null).expect(204);
    assert_eq!(api.get(&table)["branch_id"], Value::Null);
}

#[test]
fn tables_are_narrowed_to_a_branch_and_branches_can_be_teams() {
    let server = Server::start();
    let api = server.admin();
    let [north, south] = federation(&api);
    let players =
        [(&south, "S1"), (&north, "N1"), (&north, "N2")].map(|(it, name)| it.api.player(json!({"name": name})));
    let tournament = north.api.tournament(&players[..2], json!({}));
    north.api.patch(&tournament, json!({"teams": {"by_branch": true}}));
    north.api.create(&format!("{tournament}/entries"), json!({"players": [players[2]]}));
    let table = north.api.play(&tournament, &players, &[250, 200, 100]);
    north.api.send("POST", &format!("{tournament}/finish"), json!({})).expect(200);
    assert_eq!(api.each(&format!("{tournament}/team-standings"), "team"), json!(["North", "South"]));

    let league = format!("/v1/leagues/{}", id(&api.create("/v1/leagues", json!({"name": "All"}))));
    let held = format!("{league}{}", &tournament["/v1".len()..]);
    north.api.send("PUT", &held, Value::Null).refused(403, "forbidden");
    api.send("PUT", &held, Value::Null).expect(204);
    let of_north = format!("branch_id={}", north.id);
    assert_eq!(south.api.ranking(&format!("{tournament}/standings?{of_north}")), "1 N1 200, 2 N2 100");
    assert_eq!(south.api.ranking(&format!("{league}/standings?{of_north}")), "1 N1 2, 2 N2 1");
    let ratings = format!("/v1/ratings?game=thousand&{of_north}");
    assert_eq!([api.each(&ratings, "rank"), api.each(&ratings, "overall_rank")], [json!([1, 2]), json!([2, 3])]);
    assert_eq!(api.each(&format!("{tournament}/entries?{of_north}&limit=1"), "names"), json!([["N1"], ["N2"]]));

    north.api.create(&format!("{tournament}/copy"), json!({}));
    assert_eq!(api.items(&format!("{league}/tournaments")).len(), 1, "a copy is no way into the federation's league");
    api.patch(&format!("/v1/players/{}", players[1]), json!({"branch_id": south.id}));
    assert_eq!(api.ranking(&format!("{league}/standings?{of_north}")), "1 N2 1");

    api.patch(&tournament, json!({"branch_id": south.id}));
    assert!(api.items(&format!("/v1/matches?{of_north}")).is_empty());
    north.api.matching(&table).send("PUT", &format!("{table}/result"), json!({"totals": [1, 2, 3]})).expect(403);
    south.api.post_totals(&table, &[1, 2, 3]);
}

#[test]
fn a_merge_or_an_import_changes_nothing_of_another_branchs() {
    let server = Server::start();
    let [north, south] = federation(&server.admin());
    let [first, second] = [(); 2].map(|()| north.api.player(json!({"name": "Anna"})));
    let visitor = south.api.player(json!({"name": "Boris", "number": 17}));
    let away = south.api.tournament(std::slice::from_ref(&second), json!({}));
    let merge = |duplicate: &str| {
        north.api.send("POST", &format!("/v1/players/{first}/merge"), json!({"duplicate": duplicate}))
    };
    merge(&visitor).refused(403, "forbidden");
    merge(&second).refused(403, "forbidden");
    south.api.send("DELETE", &away, Value::Null).expect(204);
    merge(&second).expect(200);

    let report = north.api.bytes("POST", "/v1/players/import", b"name,born\nBoris,1990\nClara,1991\n").expect(200);
    assert_eq!(json!([report["players_created"], report["warnings"][0]["code"]]), json!([["Clara"], "other_branch"]));
    assert_eq!(south.api.get(&format!("/v1/players/{visitor}"))["born"], Value::Null);
    let probe = north.api.bytes("POST", "/v1/players/import", b"member number,name\n17,Who\n");
    assert!(probe.status == 422 && !probe.text().contains("Boris"), "{}", probe.text());

    south.api.player(json!({"name": "Anna"}));
    let tournament = north.api.tournament(&[], json!({}));
    let file = b"round,table,player,score\n1,1,Anna,3\n1,1,Boris,2\n1,1,Clara,1\n";
    north.api.bytes("POST", &format!("{tournament}/import"), file).expect(200);
    let seated = north.api.get(&match_at(&north.api.get(&format!("{tournament}/rounds/1")), 0))["players"].take();
    assert_eq!(json!([seated[0], seated[1]]), json!([first, visitor]));
}

#[test]
fn a_branch_passes_a_sign_up_to_a_visitor_and_changes_nothing_of_theirs() {
    let server = Server::start();
    let api = server.admin();
    let [north, south] = ["North", "South"].map(|name| api.with_key_of(&api.branch(name).1));
    let visitor = south.player(json!({"name": "Anna Lis"}));
    let before = api.get(&format!("/v1/players/{visitor}"));
    let tournament = north.tournament(&[], json!({"public": true, "signup": {}, "teams": {"by_branch": true}}));
    let signup = server.anonymous().sign_up(&tournament, "anna");
    let merge = |keep_links: bool| {
        let body = json!({"duplicate": signup["player_id"], "keep_links": keep_links});
        north.send("POST", &format!("/v1/players/{visitor}/merge"), body)
    };
    merge(true).refused(403, "forbidden");
    assert!(merge(false).expect(200).get("born").is_none());
    assert_eq!(api.each(&format!("{tournament}/entries"), "players"), json!([[visitor]]));
    assert_eq!(api.each(&format!("{tournament}/entries"), "team"), json!(["South"]));
    assert_eq!(api.items("/v1/players"), [before]);
    assert_eq!(api.with_key_of(&signup).send("GET", "/v1/me", Value::Null).status, 401);
}

#[test]
fn a_branchs_list_tells_its_own_member_from_another_branchs_namesake() {
    let server = Server::start();
    let api = server.admin();
    let [north, south] = ["North", "South"].map(|name| api.with_key_of(&api.branch(name).1));
    north.player(json!({"name": "Anna Lis"}));
    let import = |file: &str| south.bytes("POST", "/v1/players/import", file.as_bytes()).expect(200);
    assert_eq!(import("name\nAnna Lis")["warnings"][0]["code"], "other_branch");
    import("name,member number\nAnna Lis,8001");
    assert_eq!(import("name\nAnna Lis")["warnings"], json!([]));
    assert_eq!(api.items("/v1/players").len(), 2);
}
