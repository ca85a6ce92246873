//! Personal links, sign-ups and branches, as many tests need them.

use serde_json::{Value, json};

use super::{Api, id};

impl Api {
    #[track_caller]
    pub fn link_of(&self, player: &str) -> Value {
        self.create(&format!("/v1/players/{player}/tokens"), json!({}))
    }

    /// With a new personal link of this player.
    #[track_caller]
    pub fn as_player(&self, player: &str) -> Api {
        self.with_key_of(&self.link_of(player))
    }

    /// The id of a new player.
    #[track_caller]
    pub fn player(&self, fields: Value) -> String {
        id(&self.create("/v1/players", fields))
    }

    /// The id of a new branch, and the answer that has its organiser's key.
    #[track_caller]
    pub fn branch(&self, name: &str) -> (String, Value) {
        let branch = id(&self.create("/v1/branches", json!({"name": name})));
        let key = self.create("/v1/keys", json!({"name": name, "role": "organiser", "branch_id": branch}));
        (branch, key)
    }

    #[track_caller]
    pub fn sign_up(&self, tournament: &str, name: &str) -> Value {
        self.create(&format!("{tournament}/signups"), json!({"name": name}))
    }

    /// One field of each item of a list.
    #[track_caller]
    pub fn each(&self, path: &str, field: &str) -> Value {
        self.items(path).into_iter().map(|mut item| item[field].take()).collect()
    }

    #[track_caller]
    pub fn patch(&self, path: &str, change: Value) -> Value {
        self.send("PATCH", path, change).expect(200)
    }
}
