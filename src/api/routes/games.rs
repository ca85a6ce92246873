use serde::Serialize;
use utoipa::ToSchema;

use crate::api::answer::{Answer, Shown, shown};
use crate::api::operation::Operation;
use crate::http::{Reply, Request};
use crate::rules::routes::{Game, GameForms, Position, ScoreRequest};
use crate::rules::{self, Json, Preset, Refusal, Rules, Schemas, Sheet};
use crate::service::{Code, Error, Result, say};
use crate::text::Language;

/// The size in bytes of the largest body that the worker scores itself, which takes less time than handing it to
/// another thread.
const SMALL_BODY: usize = 16 << 10;

const SCORE_EXAMPLE: &str = r#"{"seats": 3, "hands": [
    {"summary": {"declarer": 1, "contract": 170, "points": [23, 80, 17], "marriages": [[], ["H", "S"], []]}}]}"#;
const POSITION_EXAMPLE: &str = r#"{"seats": 3, "hands": [{"record": {"moves": [], "deal": {
    "hands": [["AS", "TS", "KS", "QS", "JS", "9S", "AH"], ["TH", "KH", "QH", "JH", "9H", "AD", "TD"],
              ["KD", "QD", "JD", "9D", "AC", "TC", "KC"]], "talon": ["QC", "JC", "9C"]}}}]}"#;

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

fn forms(request: &Request) -> Result<GameForms> {
    let rules = game(request)?;
    let overrides = request.query::<String>("options")?.map(Json::from_text).transpose();
    // A bad query is a 422 everywhere, since 400 is kept for a body.
    let overrides = overrides.map_err(|refusal| Error::invalid("/options", refusal.message))?;
    let preset = request.query::<String>("preset")?;
    Ok(GameForms::new(rules, request.query("seats")?, preset.as_deref(), overrides.as_ref(), request.language)?)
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
            .handle(|_, request| compute(request, |sent, rules, _| sent.score(rules))),
        Operation::open("POST /v1/games/{game}/position")
            .named("position", "Find whose turn it is, and the legal moves")
            .described("Takes the body of `score`, with its last record unfinished.")
            .takes::<ScoreRequest>()
            .example(POSITION_EXAMPLE)
            .answers::<Shown<Position>>()
            .handle(|_, request| compute(request, ScoreRequest::position)),
    ]
}

fn game(request: &Request) -> Result<&'static dyn Rules> {
    rules::game(&request.param::<String>("game")?).ok_or_else(|| Code::NotFound.because(say!("no-such-game")))
}

async fn compute<T: Serialize + ToSchema + 'static>(
    request: Request,
    work: fn(&ScoreRequest, &dyn Rules, Language) -> std::result::Result<T, Refusal>,
) -> Result<Reply> {
    let is_small = request.body.len() <= SMALL_BODY;
    let run = move || {
        let rules = game(&request)?;
        Ok(shown(work(&request.json()?, rules, request.language)?).untagged().reply())
    };
    if is_small { run() } else { actix_web::web::block(run).await.map_err(Error::internal)? }
}
