use actix_web::http::header;
use serde::Serialize;
use utoipa::ToSchema;

use crate::files::{DecimalMark, Format, MAX_BYTES, ReadOptions, Spreadsheet};
use crate::http::{Access, Answer, Cached, Content, Doc, Outcome, Reply, Request, Route, shown};
use crate::service::imports::{self, ImportMode};
use crate::service::paging::Ranked;
use crate::service::{Cx, Error, Result, exports};
use crate::store::Lane;
use crate::text::Language;

const MEDIA_TYPES: [&str; 2] = ["text/csv", Format::Xlsx.media_type()];

pub fn routes() -> Vec<Route> {
    let import = |address, id, summary| {
        Route::at(address, Access::ORGANISER)
            .named(id, summary)
            .takes_file(&MEDIA_TYPES, MAX_BYTES)
            .query::<bool>("dry_run", "Reports what the import would do, and keeps nothing.")
            .query::<String>("encoding", "Of a text file, if it cannot be told: `windows-1251`, say.")
            .query::<DecimalMark>("decimal_mark", "If a number such as `1,200` leaves it unclear.")
            .query::<String>("sheet", "The name of the workbook's sheet, if several have the columns.")
    };
    vec![
        import("POST /v1/players/import", "importPlayers", "Import players from CSV or XLSX")
            .described("A `name` column, or one name to a line. Creates those whom the club does not have.")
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
        Route::at("GET /v1/tournaments/{id}/export", Access::Public)
            .named("exportResults", "Export a tournament's results, in the form that an import reads")
            .read(|cx, request| File::new(request, "results", &exports::results(cx, request.id()?, request.language)?)),
        Route::at("GET /v1/matches/{id}/export", Access::Public)
            .named("exportSheet", "Export a match's sheet")
            .for_tokens()
            .read(|cx, request| File::new(request, "sheet", &exports::sheet(cx, request.id()?, request.language)?)),
    ]
}

fn read_options(request: &Request) -> Result<ReadOptions> {
    let (encoding, decimal_mark) = (request.query("encoding")?, request.query("decimal_mark")?);
    Ok(ReadOptions { encoding, decimal_mark, sheet: request.query("sheet")? })
}

fn mode(request: &Request) -> Result<ImportMode> {
    Ok(ImportMode { dry_run: request.flag("dry_run")?, replace: request.flag("replace")?, language: request.language })
}

/// A table to download, in the request's `format`.
pub struct File(Reply);

impl File {
    pub fn new(request: &Request, name: &str, table: &Spreadsheet) -> Result<File> {
        let format = request.query("format")?.unwrap_or(Format::Csv);
        let reply = Reply::bytes(format.media_type(), table.write(format).map_err(Error::internal)?);
        let disposition = format!("attachment; filename=\"{name}.{}\"", format.extension());
        Ok(File(reply.header(header::CONTENT_DISPOSITION, disposition)))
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
        doc.outcomes.push(Outcome { status: 200, content: MEDIA_TYPES.map(Content::Other).into() });
    }
}

pub enum PageOrFile<T> {
    Page(Cached<T>),
    File(File),
}

/// The whole list as a file if the request has a `format`, and otherwise a page of it.
pub fn page_or_file<T: Serialize>(
    cx: &Cx,
    request: &Request,
    list: &Ranked<T>,
    name: &str,
    table: fn(&[T], Language) -> Spreadsheet,
) -> Result<PageOrFile<T>> {
    if request.query::<Format>("format")?.is_none() {
        return Cached::page(list, &request.paging()?).map(PageOrFile::Page);
    }
    cx.move_to(Lane::Long)?;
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
