use serde::Serialize;
use utoipa::ToSchema;

use crate::api::answer::{Answer, Cached, shown};
use crate::api::doc::{Content, Doc, ResponseDoc};
use crate::api::operation::Operation;
use crate::files::{DecimalMark, Format, MAX_BYTES, ReadOptions, Spreadsheet};
use crate::http::{Reply, Request, download};
use crate::service::imports::{self, ImportMode};
use crate::service::paging::Ranked;
use crate::service::{Action, Lane, Result, exports};
use crate::text::Language;

const MEDIA_TYPES: [&str; 2] = ["text/csv", Format::Xlsx.media_type()];

pub fn operations() -> Vec<Operation> {
    let import = |address, id, summary| {
        Operation::at(address, Action::Organise)
            .named(id, summary)
            .takes_file(&MEDIA_TYPES, MAX_BYTES)
            .query::<bool>("dry_run", "Reports what the import would do, and keeps nothing.")
            .query::<String>("encoding", "Of a text file, if it cannot be told: `windows-1251`, say.")
            .query::<DecimalMark>("decimal_mark", "If a number such as `1,200` leaves it unclear.")
            .query::<String>("sheet", "The name of the workbook's sheet, if several have the columns.")
    };
    vec![
        import("POST /v1/players/import", "importPlayers", "Import players from CSV or XLSX")
            .described(
                "A `name` column, perhaps with `born` and `tags`, or one name to a line. \
                 Creates those whom the club does not have.",
            )
            .prepare_and_write(
                |cx, request| imports::read_players(cx, &request.body, &read_options(request)?),
                |cx, request, file| Ok(shown(imports::players(cx, file, mode(request)?)?).untagged()),
            ),
        import("POST /v1/tournaments/{id}/import", "importResults", "Import results from CSV or XLSX")
            .described(
                "Columns `round`, `table`, `player`, `score` and optionally `seat`. Creates what is missing, all or \
                 nothing. A row that differs from what is stored is a 409 that names it.",
            )
            .query::<bool>("replace", "Lets the file override stored results, seating and adjustments.")
            .prepare_and_write(
                |cx, request| imports::read_results(cx, &request.body, &read_options(request)?),
                |cx, request, file| Ok(shown(imports::results(cx, request.id()?, file, mode(request)?)?).untagged()),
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

fn read_options(request: &Request) -> Result<ReadOptions> {
    let encoding = request.query("encoding")?;
    let decimal_mark = request.query("decimal_mark")?;
    Ok(ReadOptions { encoding, decimal_mark, sheet: request.query("sheet")? })
}

fn mode(request: &Request) -> Result<ImportMode> {
    Ok(ImportMode { dry_run: request.flag("dry_run")?, replace: request.flag("replace")?, language: request.language })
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
