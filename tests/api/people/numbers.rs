//! Member numbers, and imports that go by them.

use serde_json::json;

use crate::support::Server;

#[test]
fn a_number_is_unique_in_its_club_however_it_is_written() {
    let server = Server::start();
    let api = server.admin();
    let anna = format!("/v1/players/{}", api.player(json!({"name": "Anna", "number": "0042", "external_id": "x"})));
    let boris = api.create("/v1/players", json!({"name": "Boris", "number": 7}));
    assert_eq!(json!([api.get(&anna)["number"], boris["number"]]), json!(["0042", 7]));
    api.send("POST", "/v1/players", json!({"name": "C", "number": 42})).refused(409, "number_taken");
    api.send("PATCH", &anna, json!({"number": " 7"})).refused(409, "number_taken");
    for wrong in [json!(""), json!(-1), json!(1.5), json!([])] {
        api.send("PATCH", &anna, json!({"number": wrong})).refused(422, "invalid_request");
    }
    server.new_club().player(json!({"name": "C", "number": 42}));

    let kept = api.player(json!({"name": "Ann"}));
    let merged =
        api.send("POST", &format!("/v1/players/{kept}/merge"), json!({"duplicate": api.get(&anna)["id"]})).expect(200);
    assert_eq!(json!([merged["number"], merged["external_id"]]), json!(["0042", "x"]));
    let statuses = std::thread::scope(|scope| {
        let claim = || api.send("POST", "/v1/players", json!({"name": "D", "number": "N-1"})).status;
        [(); 4].map(|()| scope.spawn(claim)).map(|it| it.join().unwrap())
    });
    assert_eq!(statuses.iter().sum::<u16>(), 201 + 3 * 409, "{statuses:?}");
}

#[test]
fn an_import_looks_for_the_number_before_the_name() {
    let server = Server::start();
    let api = server.admin();
    api.player(json!({"name": "Boris"}));
    let list = b"number,name\n17,Anna Lis\n18,Anna Lis\n19,Boris\n";
    for created in [json!(["Anna Lis", "Anna Lis"]), json!([])] {
        assert_eq!(api.bytes("POST", "/v1/players/import", list).expect(200)["players_created"], created);
    }
    let players = api.items("/v1/players");
    assert_eq!(api.each("/v1/players", "number"), json!([17, 18, 19]));

    for file in [
        "round,table,number,player,score\n1,1,18,Anna Lis,30\n1,1,17,Anna Nowak,20\n1,1,20,Boris,10\n",
        "Member no,Name,R1,R2\n18,Anna Lis,20,10\n017,Anna Nowak,15,5\n20,Boris,5,5\n",
    ] {
        let tournament = api.tournament(&[], json!({}));
        let report = api.bytes("POST", &format!("{tournament}/import"), file.as_bytes()).expect(200);
        assert_eq!(report["warnings"][0]["code"], "number_of_another", "{report}");
        let rows = api.items(&format!("{tournament}/standings"));
        let [first, second, third] = [0, 1, 2].map(|rank| &rows[rank]["players"][0]["id"]);
        assert_eq!([first, second], [&players[1]["id"], &players[0]["id"]]);
        assert_ne!(third, &players[2]["id"], "a Boris with another number is someone else");
    }
}

#[test]
fn a_column_that_counts_the_rows_is_no_member_number() {
    let server = Server::start();
    let api = server.admin();
    api.player(json!({"name": "Anna", "number": 1}));
    api.bytes("POST", "/v1/players/import", b"number,name\n1,Xenia\n2,Yuri\n3,Zoe\n").expect(200);
    assert_eq!(api.each("/v1/players", "number"), json!([1, null, null, null]));
}
