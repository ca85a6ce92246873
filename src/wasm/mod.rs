//! The rules as a WebAssembly module: the routes under `/v1/games`, and what the table's page needs without a signal.
//!
//! A call is a line of JSON that names it, followed by its body. The answer is `{"data": …}` or `{"error": …}`.

mod memory;
mod preview;

use serde::{Deserialize, Serialize};

use crate::rules::routes::{self, Game, GameForms, MAX_BODY, ScoreRequest, parse_body};
use crate::rules::{self, Code, Json, Refusal, Rules};
use crate::text::{Language, Message};

#[derive(Deserialize)]
struct Head {
    call: Call,
    #[serde(default)]
    game: String,
    /// The reader's languages, the most wanted first.
    languages: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    Games,
    Form,
    Score,
    Position,
    Preview,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Answer {
    Data(Json),
    Error(Problem),
}

#[derive(Serialize)]
struct GamePage {
    items: Vec<Game>,
    next_cursor: Option<String>,
}

/// The query of `GET /v1/games/{game}/form`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FormQuery {
    seats: Option<u8>,
    preset: Option<String>,
    options: Option<Json>,
}

/// A refusal as the service sends it.
#[derive(Serialize)]
struct Problem {
    r#type: String,
    title: String,
    status: u16,
    code: &'static str,
    detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pointer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    legal: Option<Vec<Json>>,
}

impl Problem {
    fn new(code: &'static str, status: u16, message: &Message, language: Language) -> Problem {
        Problem {
            r#type: format!("/problems/{code}"),
            title: Message::new(format!("problem-{code}-title")).words(language),
            status,
            code,
            detail: message.words(language),
            pointer: None,
            legal: None,
        }
    }

    fn of(Refusal { code, message, pointer, legal }: Refusal, language: Language) -> Problem {
        let problem = Problem::new(code.as_str(), routes::status(code), &message, language);
        Problem { pointer: Some(pointer), legal, ..problem }
    }
}

fn answer(text: &str) -> Answer {
    let (head, body) = text.split_once('\n').unwrap_or((text, ""));
    let Head { call, game, languages } = match rules::parse(head) {
        Ok(head) => head,
        Err(refusal) => return Answer::Error(Problem::of(refusal, Language::default())),
    };
    let language = languages.iter().find_map(|tag| Language::from_tag(tag)).unwrap_or_default();
    let refuse = |code, status, message| Answer::Error(Problem::new(code, status, &message, language));
    if body.len() > MAX_BODY {
        let message = Message::new("body-too-large").with("mebibytes", MAX_BODY >> 20);
        return refuse(Code::TooLarge.as_str(), routes::status(Code::TooLarge), message);
    }
    let ask: fn(&dyn Rules, &str, Language) -> Result<Json, Refusal> = match call {
        Call::Games => return Answer::Data(games(language)),
        Call::Form => form,
        Call::Score => |rules, body, _| Ok(Json::of(&parse_body::<ScoreRequest>(body)?.score(rules)?)),
        Call::Position => {
            |rules, body, language| Ok(Json::of(&parse_body::<ScoreRequest>(body)?.position(rules, language)?))
        }
        Call::Preview => |rules, body, language| Ok(Json::of(&preview::of(rules, parse_body(body)?, language)?)),
    };
    match rules::game(&game).map(|rules| ask(rules, body, language)) {
        Some(Ok(data)) => Answer::Data(data),
        Some(Err(refusal)) => Answer::Error(Problem::of(refusal, language)),
        None => refuse("not_found", 404, Message::new("no-such-game")),
    }
}

fn games(language: Language) -> Json {
    let items = rules::games().iter().map(|&rules| Game::new(rules, language)).collect();
    Json::of(&GamePage { items, next_cursor: None })
}

fn form(rules: &dyn Rules, body: &str, language: Language) -> Result<Json, Refusal> {
    let FormQuery { seats, preset, options } = parse_body(body)?;
    Ok(Json::of(&GameForms::new(rules, seats, preset.as_deref(), options.as_ref(), language)?))
}
