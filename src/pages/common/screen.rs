//! A screen is a page with the forms on it. Reading it is one read of the database, and each form is one write.

use std::sync::Arc;

use actix_web::http::{Method, header};
use futures_util::TryFutureExt;

use super::form::ACTION;
use super::layout::Member;
use super::visit::asked_language;
use super::{Page, Visit, cookies};
use crate::http::{Access, App, Reply, Request, Route};
use crate::model::Role;
use crate::service::paging::{self, MAX_LIMIT, Paging};
use crate::service::{Caller, Code, Cx, Error, Result, say};

type View = fn(&mut Cx, &Visit) -> Result<Page>;
type Write = fn(&mut Cx, &Visit) -> Result<Next>;
type Free = for<'a> fn(&'a App, Arc<Visit>) -> futures_util::future::LocalBoxFuture<'a, Result<Reply>>;

type Prepare = fn(&mut Cx, &Visit) -> Result<Deferred>;

/// A write whose slow part is done.
pub type Deferred = Box<dyn Fn(&mut Cx) -> Result<Next> + Send + Sync>;

/// Room for the largest import in Base64, as a preview carries it, and for the form's other fields.
const MAX_UPLOAD: usize = crate::files::MAX_BYTES / 2 * 3;

#[derive(Clone, Copy)]
enum Content {
    Page(View),
    Other(Free),
}

#[derive(Clone, Copy)]
enum Action {
    Write(Write),
    Slow(Prepare),
    Free(Free),
}

/// What follows a form that was taken.
pub enum Next {
    Go(String),
    /// For what can be shown only once, such as a new key.
    Show(Box<dyn FnOnce(&Visit) -> Page + Send>),
}

impl Next {
    /// The page is drawn after the write, so that it holds up no other.
    pub fn show(draw: impl FnOnce(&Visit) -> Page + Send + 'static) -> Next {
        Next::Show(Box::new(draw))
    }

    /// Back to the same page, which says `done-<done>`.
    pub fn back(visit: &Visit, done: &str) -> Result<Next> {
        Ok(Next::Go(visit.address_with(&[("done", done)])))
    }
}

pub struct Screen {
    path: &'static str,
    role: Option<Role>,
    content: Content,
    takes_files: bool,
    actions: Vec<(&'static str, Action)>,
}

impl Screen {
    /// For anyone whom its use cases let in. One that asks for a key leads to the sign-in page.
    pub fn open(path: &'static str, view: View) -> Screen {
        Screen::new(path, Content::Page(view))
    }

    /// For a download or a stream that takes the cookie. It answers for the role itself.
    pub fn serving(path: &'static str, work: Free) -> Screen {
        Screen::new(path, Content::Other(work))
    }

    fn new(path: &'static str, content: Content) -> Screen {
        Screen { path, role: None, content, takes_files: false, actions: Vec::new() }
    }

    /// For those signed in with at least this role.
    pub fn of(role: Role, path: &'static str, view: View) -> Screen {
        Screen { role: Some(role), ..Screen::open(path, view) }
    }

    /// Takes the [form](Visit::form) of this name. If it is refused, nothing changes and the page is drawn again.
    pub fn on(mut self, action: &'static str, write: Write) -> Screen {
        self.actions.push((action, Action::Write(write)));
        self
    }

    /// Like [`Screen::on`], after slow work in a read. The write must check that what was read still holds.
    pub fn on_slowly(mut self, action: &'static str, prepare: Prepare) -> Screen {
        self.actions.push((action, Action::Slow(prepare)));
        self
    }

    pub fn taking_files(self) -> Screen {
        Screen { takes_files: true, ..self }
    }

    /// Like [`Screen::on`], for a form that is not just one write. It answers for the role itself.
    pub fn on_freely(mut self, action: &'static str, work: Free) -> Screen {
        self.actions.push((action, Action::Free(work)));
        self
    }

    pub fn routes(self) -> Vec<Route> {
        let screen = Arc::new(self);
        let methods = [Method::GET].into_iter().chain((!screen.actions.is_empty()).then_some(Method::POST));
        let route = |method: Method| {
            let (screen, path, is_form) = (screen.clone(), screen.path, method == Method::POST);
            let draft = Route::at("GET /", Access::Anyone);
            let draft = if is_form && screen.takes_files { draft.takes_file(&[], MAX_UPLOAD) } else { draft };
            let mut route = draft.handle(move |app, request| screen.clone().answer(app, request, is_form));
            (route.method, route.path) = (method, path);
            route
        };
        methods.map(route).collect()
    }

    async fn answer(self: Arc<Self>, app: Arc<App>, request: Request, is_form: bool) -> Result<Reply> {
        let mut visit = Visit::new(request);
        let sent = if is_form { Some(visit.read_form().await) } else { None };
        let visit = Arc::new(visit);
        let outcome = match sent {
            None => self.show(&app, &visit).await,
            Some(Ok(())) => self.take(&app, &visit).await,
            Some(Err(error)) => Err(error),
        };
        let reply = match outcome {
            Ok(reply) => reply,
            Err(error) => self.explain(&app, &visit, error).await,
        };
        Ok(match asked_language(&visit.request) {
            Some(language) => reply.header(header::SET_COOKIE, cookies::remember_language(language)),
            None => reply,
        })
    }

    async fn show(&self, app: &App, visit: &Arc<Visit>) -> Result<Reply> {
        let (role, view) = match self.content {
            Content::Page(view) => (self.role, view),
            Content::Other(work) => return work(app, visit.clone()).await,
        };
        let read = |caller| {
            let visit = visit.clone();
            app.service.read(caller, move |cx| {
                admit(cx, role)?;
                visit.start_drawing();
                Ok(view(cx, &visit)?.reply(&visit, Member::of(cx)?.as_ref()))
            })
        };
        match read(visit.request.caller).await {
            // A revoked key in the cookie must not shut its browser out of the public pages.
            Err(error) if error.code() == Some(Code::Unauthorized) && visit.request.caller != Caller::Anonymous => {
                read(Caller::Anonymous).await
            }
            outcome => outcome,
        }
    }

    async fn take(&self, app: &App, visit: &Arc<Visit>) -> Result<Reply> {
        let action = self.actions.iter().find(|(name, _)| *name == visit.fields.text(ACTION));
        let (role, sent) = (self.role, visit.clone());
        let outcome = match action.ok_or_else(|| Code::INVALID.because(say!("page-form-unknown")))?.1 {
            Action::Free(work) => work(app, sent).await,
            Action::Write(write) => self.write(app, visit, Box::new(move |cx| write(cx, &sent))).await,
            Action::Slow(prepare) => {
                let prepare = move |cx: &mut Cx| admit(cx, role).and_then(|()| prepare(cx, &sent));
                app.service.read(visit.request.caller, prepare).and_then(|write| self.write(app, visit, write)).await
            }
        };
        match outcome.map_err(Error::into_problem) {
            Ok(reply) => Ok(reply),
            Err(problem) if problem.status == 401 || problem.status >= 500 => Err(Error::Refused(problem.into())),
            Err(problem) => {
                let status = visit.refusal.get_or_init(|| problem).status;
                Ok(self.show(app, visit).await?.status(status))
            }
        }
    }

    async fn write(&self, app: &App, visit: &Visit, write: Deferred) -> Result<Reply> {
        let role = self.role;
        let write = move |cx: &mut Cx| Ok((admit(cx, role).and_then(|()| write(cx))?, Member::of(cx)?));
        Ok(match app.service.write(visit.request.caller, write).await? {
            (Next::Go(address), _) => Reply::empty(303).location(address),
            (Next::Show(draw), member) => draw(visit).reply(visit, member.as_ref()),
        })
    }

    async fn explain(&self, app: &App, visit: &Visit, error: Error) -> Reply {
        let problem = error.into_problem();
        if let Some(cause) = &problem.cause {
            tracing::error!(route = self.path, cause, "page failed");
        }
        if problem.code == Code::Unauthorized {
            let query = serde_urlencoded::to_string([("next", visit.address_with(&[]))]).unwrap_or_default();
            return Reply::empty(303).location(format!("/sign-in?{query}"));
        }
        let member = match problem.status {
            500.. => None,
            _ => app.service.read(visit.request.caller, Member::of).await.ok().flatten(),
        };
        visit.take_refusal(|_| true);
        Page::of_problem(visit, &problem).reply(visit, member.as_ref()).status(problem.status)
    }
}

fn admit(cx: &Cx, role: Option<Role>) -> Result<()> {
    role.map_or(Ok(()), |role| cx.club_as(role).map(drop))
}

/// Every page of a list.
pub fn everything<T>(mut list: impl FnMut(&Paging) -> Result<paging::Page<T>>) -> Result<Vec<T>> {
    let (mut all, mut paging) = (Vec::new(), Paging { limit: MAX_LIMIT, cursor: None });
    loop {
        let page = list(&paging)?;
        all.extend(page.items);
        paging.cursor = page.next_cursor;
        if paging.cursor.is_none() {
            return Ok(all);
        }
    }
}
