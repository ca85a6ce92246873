use std::time::Duration;

use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

/// A client with a key and other headers.
#[derive(Clone)]
pub struct Api {
    agent: Agent,
    origin: String,
    headers: Vec<(&'static str, String)>,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

/// The `id` of a resource.
#[track_caller]
pub fn id(resource: &Value) -> String {
    resource["id"].as_str().unwrap().to_owned()
}

/// A hand of Thousand in which any marriages, given as their suits, are the declarer's.
pub fn thousand(declarer: usize, contract: u32, points: [u32; 3], marriages: &[&str]) -> Value {
    let marriages = [0, 1, 2].map(|seat| if seat == declarer { marriages } else { &[] });
    json!({"summary": {"declarer": declarer, "contract": contract, "points": points, "marriages": marriages}})
}

impl Api {
    pub fn new(origin: &str) -> Api {
        let config = Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        let agent = config.timeout_global(Some(Duration::from_secs(120))).build().into();
        Api { agent, origin: origin.to_owned(), headers: Vec::new() }
    }

    pub fn with(&self, name: &'static str, value: &str) -> Api {
        let mut api = self.clone();
        api.headers.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        api.headers.push((name, value.to_owned()));
        api
    }

    pub fn with_key(&self, key: &str) -> Api {
        self.with("Authorization", &format!("Bearer {key}"))
    }

    pub fn without_key(&self) -> Api {
        Api::new(&self.origin)
    }

    /// With the secret in an answer's `key`.
    pub fn with_key_of(&self, answer: &Value) -> Api {
        self.with_key(answer["key"].as_str().unwrap())
    }

    /// With a new key of the same club.
    pub fn as_role(&self, role: &str) -> Api {
        self.with_key_of(&self.create("/v1/keys", json!({"role": role, "name": role})))
    }

    /// With the present `ETag` of `path` as `If-Match`.
    pub fn matching(&self, path: &str) -> Api {
        self.with("If-Match", self.send("GET", path, Value::Null).header("ETag"))
    }

    /// Fails only if no whole answer came.
    pub fn try_bytes(&self, method: &str, path: &str, body: &[u8]) -> Result<Reply, ureq::Error> {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.origin));
        let request = self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        let response = match body {
            [] if !["POST", "PUT", "PATCH"].contains(&method) => self.agent.run(request.body(())?),
            _ => self.agent.run(request.body(body)?),
        };
        let (head, body) = response?.into_parts();
        Ok(Reply { status: head.status.as_u16(), headers: head.headers, body: body.into_with_config().read_to_vec()? })
    }

    #[track_caller]
    pub fn bytes(&self, method: &str, path: &str, body: &[u8]) -> Reply {
        self.try_bytes(method, path, body).unwrap()
    }

    /// An event stream, once it is open.
    #[track_caller]
    pub fn follow(&self, path: &str) -> super::Events {
        let request = self.agent.get(format!("{}{path}", self.origin));
        let request = self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        let response = request.call().unwrap();
        assert_eq!(response.headers()["Content-Type"], "text/event-stream");
        super::Events::new(response.into_body().into_reader())
    }

    /// Null sends no body.
    #[track_caller]
    pub fn send(&self, method: &str, path: &str, body: Value) -> Reply {
        self.bytes(method, path, if body.is_null() { String::new() } else { body.to_string() }.as_bytes())
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        self.send("GET", path, Value::Null).expect(200)
    }

    #[track_caller]
    pub fn create(&self, path: &str, body: Value) -> Value {
        self.send("POST", path, body).expect(201)
    }

    /// Every item of a list, across its pages.
    #[track_caller]
    pub fn items(&self, path: &str) -> Vec<Value> {
        let (mut items, mut page) = (Vec::new(), self.get(path));
        loop {
            items.append(page["items"].as_array_mut().unwrap());
            let Some(cursor) = page["next_cursor"].as_str() else { return items };
            page = self.get(&format!("{path}{}cursor={cursor}", if path.contains('?') { '&' } else { '?' }));
        }
    }

    /// The ids of new players named `P0`, `P1` and so on.
    pub fn players(&self, count: usize) -> Vec<String> {
        (0..count).map(|index| id(&self.create("/v1/players", json!({"name": format!("P{index}")})))).collect()
    }

    /// The path of a new match between new players. It is of Thousand unless `fields` say otherwise.
    pub fn new_match(&self, seats: usize, fields: Value) -> String {
        let body = merged(json!({"game": "thousand", "players": self.players(seats)}), fields);
        format!("/v1/matches/{}", id(&self.create("/v1/matches", body)))
    }

    /// The path of a new tournament with these players entered. It is of Thousand unless `fields` say otherwise.
    pub fn tournament(&self, players: &[String], fields: Value) -> String {
        let body = merged(json!({"name": "Cup", "game": "thousand"}), fields);
        let path = format!("/v1/tournaments/{}", id(&self.create("/v1/tournaments", body)));
        for player in players {
            self.create(&format!("{path}/entries"), json!({"players": [player]}));
        }
        path
    }
}

fn merged(mut base: Value, fields: Value) -> Value {
    base.as_object_mut().unwrap().extend(fields.as_object().cloned().unwrap_or_default());
    base
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).unwrap_or_else(|| panic!("no {name} with {}", self.text())).to_str().unwrap()
    }

    /// The body as JSON, or null if there is none.
    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text());
        if self.body.is_empty() { Value::Null } else { serde_json::from_slice(&self.body).unwrap() }
    }

    /// The problem, which must be put into words.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> Value {
        let problem = self.expect(status);
        assert_eq!(self.header("Content-Type"), "application/problem+json");
        assert_eq!((problem["code"].as_str(), &problem["status"]), (Some(code), &json!(status)), "{problem}");
        assert!(problem["detail"].as_str().unwrap().contains(' '), "a key in place of words: {problem}");
        problem
    }
}
