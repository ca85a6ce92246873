use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::answer::{Answer, Shown, shown};
use crate::api::operation::Operation;
use crate::http::{Reply, Request};
use crate::rules::form::{WordedField, WordedForm};
use crate::rules::{self, Json, Position, Preset, Refusal, Rules, Schemas, ScoreRequest, Setup, Sheet};
use crate::service::{Error, Result};
use crate::text::{Language, Message};

/// The size in bytes of the largest body that the worker scores itself, which takes less time than handing it to
/// another thread.
const SMALL_BODY: usize = 16 << 10;

const SCORE_EXAMPLE: &str = r#"{"seats": 3, "hands": [
    {"summary": {"declarer": 1, "contract": 170, "points": [23, 80, 17], "marriages": [[], ["H", "S"], []]}}]}"#;
const POSITION_EXAMPLE: &str = r#"{"seats": 3, "hands": [{"record": {"moves": [], "deal": {
    "hands": [["AS", "TS", "KS", "QS", "JS", "9S", "AH"], ["TH", "KH", "QH", "JH", "9H", "AD", "TD"],
              ["KD", "QD", "JD", "9D", "AC", "TC", "KC"]], "talon": ["QC", "JC", "9C"]}}}]}"#;

/// A game of the library.
#[derive(Serialize, ToSchema)]
struct Game {
    #[schema(example = "thousand")]
    id: &'static str,
    /// The game's name, in the language of `Accept-Language`.
    #[schema(example = "Thousand")]
    name: String,
    /// Every number of players that some choice of options allows.
    #[schema(value_type = Vec<u32>, example = json!([2, 3, 4]))]
    seats: Vec<u8>,
    /// Whether hands can be recorded and played move by move, and not only summarised.
    refereed: bool,
}

/// A game with its presets, and the schemas of its own types.
#[derive(Serialize, ToSchema)]
struct GameDetails {
    #[serde(flatten)]
    game: Game,
    /// Every option at its default.
    options: Json,
    presets: Vec<Preset>,
    schemas: Schemas,
}

/// All that is needed to draw a game's forms at one table, in the language of `Accept-Language`.
#[derive(Serialize, ToSchema)]
struct GameForms {
    /// The number of players that the forms are for.
    #[schema(value_type = u32, example = 3)]
    seats: u8,
    /// The seats of each side.
    sides: Vec<Vec<rules::Seat>>,
    /// The ways in which a hand is entered, the usual one first. Each field's value goes where its `pointer` says.
    forms: Vec<WordedForm>,
    /// The fields of a match's options. Each `default` is the value that the forms were made for.
    options: Vec<WordedField>,
    words: GameWords,
}

/// The words for a game's codes.
#[derive(Serialize, ToSchema)]
struct GameWords {
    /// By the `reason` of an entry on a sheet, without its details.
    reasons: BTreeMap<String, String>,
    /// By the `action` of a move.
    actions: BTreeMap<String, String>,
    presets: BTreeMap<String, String>,
}

fn forms(request: &Request) -> Result<GameForms> {
    let rules = game(request)?;
    let language = request.language;
    let overrides = request.query::<String>("options")?.map(Json::from_text).transpose();
    // A bad query is a 422 everywhere, since 400 is kept for a body.
    let overrides = overrides.map_err(|refusal| Error::invalid("/options", refusal.message))?;
    let options = rules.options(request.query::<String>("preset")?.as_deref(), overrides.as_ref())?;
    let seats = request.query("seats")?.map_or_else(|| rules.usual_seats(&options), Ok)?;
    let sheet = rules.open(&Setup { seats, options: Some(options.clone()), ..Setup::default() })?;
    let worded = |all: Vec<(String, Message)>| all.into_iter().map(|(code, it)| (code, it.words(language))).collect();
    let words = rules.words();
    Ok(GameForms {
        seats,
        sides: sheet.sides(),
        forms: sheet.forms().iter().map(|form| form.worded(language)).collect(),
        options: rules.option_fields(&options).iter().map(|field| field.worded(language)).collect(),
        words: GameWords {
            reasons: worded(words.reasons),
            actions: worded(words.actions),
            presets: worded(words.presets),
        },
    })
}

impl Game {
    fn new(rules: &dyn Rules, language: Language) -> Game {
        Game { id: rules.id(), name: rules.name().words(language), seats: rules.seats(), refereed: rules.refereed() }
    }
}

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::open("GET /v1/games").named("listGames", "List the games").handle(|_, request| async move {
            let paging = request.paging()?;
            let games = rules::games().iter().map(|&rules| Game::new(rules, request.language));
            Ok(paging.fill(games.enumerate().skip(paging.from()?)))
        }),
        Operation::open("GET /v1/games/{game}").named("getGame", "Read a game's presets and schemas").handle(
            |_, request| async move {
                let rules = game(&request)?;
                let game = Game::new(rules, request.language);
                let options = rules.options(None, None)?;
                Ok(shown(GameDetails { game, options, presets: rules.presets(), schemas: rules.schemas() }))
            },
        ),
        Operation::open("GET /v1/games/{game}/form")
            .named("getGameForms", "Read the forms in which a game's hands and options are entered")
            .query::<u32>("seats", "The number of players. By default it is the usual one.")
            .query::<String>("preset", "The named set of options that the forms are for.")
            .query::<String>("options", "A JSON object of options that override the preset's, such as a match's own.")
            .handle(|_, request| async move { forms(&request).map(shown) }),
        Operation::open("POST /v1/games/{game}/score")
            .named("score", "Score hands without storing them")
            .takes::<ScoreRequest>()
            .example(SCORE_EXAMPLE)
            .answers::<Shown<Sheet>>()
            .handle(|_, request| compute(request, |rules, body| rules.score(body))),
        Operation::open("POST /v1/games/{game}/position")
            .named("position", "Find whose turn it is, and the legal moves")
            .described("Takes the body of `score`, with its last record unfinished.")
            .takes::<ScoreRequest>()
            .example(POSITION_EXAMPLE)
            .answers::<Shown<Position>>()
            .handle(|_, request| compute(request, |rules, body| rules.position(body))),
    ]
}

fn game(request: &Request) -> Result<&'static dyn Rules> {
    rules::game(&request.param::<String>("game")?).ok_or_else(|| Error::no_such("game"))
}

async fn compute<T: Serialize + ToSchema + 'static>(
    request: Request,
    work: fn(&dyn Rules, &ScoreRequest) -> std::result::Result<T, Refusal>,
) -> Result<Reply> {
    let is_small = request.body.len() <= SMALL_BODY;
    let run = move || Ok(shown(work(game(&request)?, &request.json()?)?).untagged().reply());
    if is_small { run() } else { actix_web::web::block(run).await.map_err(Error::internal)? }
}
