use serde::Serialize;
use strum::VariantArray;
use utoipa::ToSchema;

use crate::api::answer::{Answer, Cached, Shown, shown};
use crate::api::doc::ANY_FILE;
use crate::api::doc::{Content, Doc, ResponseDoc};
use crate::api::operation::{Draft, Operation};
use crate::files::{Copies, Format, MAX_BYTES, NameMatching, ODS, Parameter, ReadOptions, Spreadsheet, Trust};
use crate::http::{Reply, Request, download};
use crate::model::{DecimalMark, Nights, Shape, Values};
use crate::rules::Best;
use crate::service::imports::{self, Destination, ImportMode, ImportReport, NightRules, ReadFile};
use crate::service::paging::Ranked;
use crate::service::{Action, Code, Cx, Lane, Result, exports, say};
use crate::text::Language;

const MEDIA_TYPES: [&str; 2] = ["text/csv", Format::Xlsx.media_type()];

const IMPORTED_TYPES: [&str; 5] = ["text/csv", Format::Xlsx.media_type(), "application/vnd.ms-excel", ODS, ANY_FILE];

fn import(address: &'static str, id: &'static str, summary: &'static str) -> Draft {
    Operation::at(address, Action::Organise)
        .named(id, summary)
        .takes_file(&IMPORTED_TYPES, MAX_BYTES)
        .query::<bool>("dry_run", "Reports what the import would do, and keeps nothing.")
        .query::<String>("encoding", "Of a text file, if it cannot be told: `windows-1251`, say.")
        .query::<DecimalMark>("decimal_mark", "If a number such as `1,200` leaves it unclear.")
        .query::<String>("sheet", "The name of the workbook's sheet, if several have a table.")
        .query::<String>("range", "The cells to read, with their header: `A3:F20`, say.")
        .query::<bool>("header", "Whether the first row of the table holds its titles.")
        .query::<String>(
            "columns",
            "What some columns hold, each as a `ColumnMeaning`: `B:player,C-F:round_score`, say.",
        )
        .query::<String>("rows", "Whether some rows are data, whatever they look like: `7:ignore,12:read`, say.")
        .query::<NameMatching>(
            "names",
            "Whether a name in the other order, or with other accents, is a member's. By default it is.",
        )
}

fn import_results(address: &'static str, id: &'static str, summary: &'static str) -> Draft {
    import(address, id, summary)
        .query::<Shape>("shape", "How the sheet is laid out.")
        .query::<Values>("values", "What the figures of the rounds are.")
        .query::<Trust>("trust", "What counts where a total is not the sum of its rounds.")
        .query::<bool>("replace", "Lets the file override stored results, seating and adjustments.")
}

pub fn operations() -> Vec<Operation> {
    vec![
        import("POST /v1/players/import", "importPlayers", "Import players from a spreadsheet")
            .described(
                "A `name` column, perhaps with `born` and `tags`, or one name to a line. \
                 Creates those whom the club does not have.",
            )
            .prepare_and_write(|cx, request| read(cx, request, Destination::Players), store),
        import_results("POST /v1/tournaments/{id}/import", "importResults", "Import results from a spreadsheet")
            .described(
                "Columns `round`, `table`, `player` and `score`, or a column for each round or player, a row for each \
                 table, or final results. Creates what is missing, all or nothing. A row that differs from what is \
                 stored is a 409 that names it, and a file that can be read in two ways is a 422 with a `question`.",
            )
            .prepare_and_write(|cx, request| read(cx, request, Destination::Tournament(request.id()?)), store),
        import_results("POST /v1/leagues/{id}/import", "importLeague", "Import a season from a spreadsheet")
            .described(
                "A column or a row for each night. Each night becomes a finished tournament of the league, unless \
                 the league has it already. The file is read and refused as a tournament's is.",
            )
            .query::<String>(
                "game",
                "The game of new nights. By default it is that of the league's latest, or `custom`.",
            )
            .query::<Best>("best", "Which total wins new nights in `custom`. By default the sheet's own places tell.")
            .query::<Nights>(
                "nights",
                "Whether the sheet's rounds are of the night named above it, or each is a night.",
            )
            .query::<Copies>("copies", "What becomes of a new night whose scores are those of one that the league has.")
            .prepare_and_write(
                |cx, request| {
                    let rules = NightRules::of(request.query("game")?, request.query::<String>("best")?.as_deref())?;
                    read(cx, request, Destination::League(request.id()?, rules))
                },
                store,
            ),
        Operation::at("GET /v1/tournaments/{id}/export", Action::ReadPublic)
            .named("exportResults", "Export a tournament's results, in the form that an import reads")
            .lane(|_| Lane::Long)
            .read(|cx, request| File::new(request, "results", &exports::results(cx, request.id()?, request.language)?)),
        Operation::at("GET /v1/matches/{id}/export", Action::ReadMatch)
            .named("exportSheet", "Export a match's sheet")
            .lane(|_| Lane::Long)
            .read(|cx, request| File::new(request, "sheet", &exports::sheet(cx, request.id()?, request.language)?)),
    ]
}

fn read(cx: &mut Cx, request: &Request, destination: Destination) -> Result<ReadFile> {
    let mut options = ReadOptions::default();
    for &parameter in Parameter::VARIANTS {
        let name: &str = parameter.into();
        if let Some(text) = request.query::<String>(name)? {
            options.set(parameter, &text).ok_or_else(|| Code::INVALID.because(say!("query-value", name = name)))?;
        }
    }
    imports::read(cx, destination, &request.body, &options)
}

fn store(cx: &mut Cx, request: &Request, file: &ReadFile) -> Result<Shown<ImportReport>> {
    let dry_run = request.flag("dry_run")?;
    let mode =
        ImportMode { dry_run, replace: request.flag("replace")?, language: request.language, with_standings: false };
    Ok(shown(imports::store(cx, file, mode)?).untagged())
}

/// A table to download, in the request's `format`.
pub struct File(Reply);

impl File {
    fn new(request: &Request, name: &'static str, sheet: &Spreadsheet) -> Result<File> {
        download(request, name, sheet).map(File)
    }
}

impl Answer for File {
    fn reply(self) -> Reply {
        self.0
    }

    fn document(doc: &mut Doc) {
        doc.add_query::<Format>(
            "format",
            "The kind of file to download, with headers in the language of `Accept-Language`.",
        );
        doc.responses.push(ResponseDoc { status: 200, content: MEDIA_TYPES.map(Content::Other).into() });
    }
}

pub enum PageOrFile<T> {
    Page(Cached<T>),
    File(File),
}

/// Chooses the lane for [`page_or_file`]. Writing a file is slow, while a page comes from the cache.
pub fn lane_of_page_or_file(request: &Request) -> Lane {
    if matches!(request.query::<Format>("format"), Ok(Some(_))) { Lane::Long } else { Lane::Quick }
}

/// Returns the whole list as a file if the request has a `format`, and otherwise a page of it.
pub fn page_or_file<T: Serialize>(
    request: &Request,
    list: &Ranked<T>,
    name: &'static str,
    table: fn(&[T], Language) -> Spreadsheet,
) -> Result<PageOrFile<T>> {
    if request.query::<Format>("format")?.is_none() {
        return Cached::page(list, &request.paging()?).map(PageOrFile::Page);
    }

    File::new(request, name, &table(&list.rows, request.language)).map(PageOrFile::File)
}

impl<T: Serialize + ToSchema> Answer for PageOrFile<T> {
    fn reply(self) -> Reply {
        match self {
            PageOrFile::Page(page) => page.reply(),
            PageOrFile::File(file) => file.reply(),
        }
    }

    fn document(doc: &mut Doc) {
        Cached::<T>::document(doc);
        File::document(doc);
    }
}
