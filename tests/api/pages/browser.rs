//! Enough of a browser for the pages' own regular markup: a cookie, redirects, and forms with their defaults.

use serde_json::Value;

use crate::support::{ADMIN_KEY, Api, Reply, Server};

pub type Pairs = Vec<(String, String)>;

#[derive(Clone)]
pub struct Browser(pub Api);

pub struct Page {
    browser: Browser,
    pub address: String,
    pub status: u16,
    pub html: String,
}

#[derive(Clone)]
pub struct Form {
    browser: Browser,
    pub action: String,
    pub fields: Pairs,
    html: String,
}

impl Browser {
    pub fn new(server: &Server) -> Browser {
        Browser(server.anonymous().with("Origin", &server.origin))
    }

    pub fn organiser(server: &Server) -> Browser {
        Browser::new(server).signed_in(ADMIN_KEY)
    }

    pub fn signed_in(&self, key: &str) -> Browser {
        self.keeping(&self.open("/sign-in").form("sign-in").set("key", key).post())
    }

    /// With the personal link in an answer's `key`.
    pub fn as_player(&self, link: &Value) -> Browser {
        self.keeping(&self.open("/me").form("open").set("link", link["key"].as_str().unwrap()).post())
    }

    /// With the cookie that an answer sets.
    pub fn keeping(&self, reply: &Reply) -> Browser {
        Browser(self.0.with("Cookie", reply.header("Set-Cookie").split(';').next().unwrap()))
    }

    pub fn open(&self, address: &str) -> Page {
        self.arrive(address, self.0.send("GET", address, Value::Null))
    }

    fn arrive(&self, address: &str, reply: Reply) -> Page {
        match reply.status {
            303 => self.open(reply.header("Location")),
            status => Page { browser: self.clone(), address: address.to_owned(), status, html: reply.text() },
        }
    }
}

fn unescaped(html: &str) -> String {
    html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

fn attribute(tag: &str, name: &str) -> Option<String> {
    Some(unescaped(tag.split_once(&format!(" {name}=\""))?.1.split('"').next()?))
}

fn text_of(html: &str) -> String {
    unescaped(&html.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect::<String>())
}

fn defaults(form: &str) -> Pairs {
    let mut fields = Pairs::new();
    let mut is_first_option = false;
    for (tag, text) in form.split('<').filter_map(|part| part.split_once('>')) {
        let (name, value) = (attribute(tag, "name").unwrap_or_default(), attribute(tag, "value"));
        match tag.split(' ').next().unwrap() {
            "input" if name.is_empty() => {}
            "input" if !tag.contains("\"checkbox\"") && !tag.contains("\"radio\"") => {
                fields.push((name, value.unwrap_or_default()))
            }
            "input" if tag.contains(" checked") => fields.push((name, value.unwrap_or("on".to_owned()))),
            // Enter presses the first of several buttons of one name.
            "button" if fields.iter().any(|field| field.0 == name) => {}
            "button" if !name.is_empty() && !["_redraw", "_sure"].contains(&name.as_str()) => {
                fields.push((name, value.unwrap()))
            }
            "textarea" => fields.push((name, unescaped(&text[1..]))),
            "select" => {
                fields.push((name, String::new()));
                is_first_option = true;
            }
            "option" if std::mem::take(&mut is_first_option) || tag.ends_with(" selected") => {
                fields.last_mut().unwrap().1 = value.unwrap();
            }
            _ => {}
        }
    }
    fields
}

/// Returns an address without its ids, its numbers and its query, which is the same for pages of one kind.
pub fn kind_of(address: &str) -> String {
    let parts = address.split('?').next().unwrap().split('/');
    Vec::from_iter(parts.map(|part| if part.contains(|c: char| c.is_ascii_digit()) { "*" } else { part })).join("/")
}

impl Page {
    pub fn text(&self) -> String {
        text_of(&self.html)
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Page {
        assert!(self.text().contains(words), "{} does not say {words:?}: {}", self.address, self.text());
        self
    }

    pub fn all_forms(&self) -> impl Iterator<Item = Form> {
        self.html.split("<form").skip(1).map(|rest| rest.split_once("</form>").unwrap().0).map(|html| Form {
            browser: self.browser.clone(),
            action: attribute(html, "action").unwrap_or_default(),
            fields: defaults(html),
            html: html.to_owned(),
        })
    }

    pub fn forms(&self, action: &str) -> Vec<Form> {
        self.all_forms().filter(|form| form.value("_do") == Some(action)).collect()
    }

    pub fn links(&self) -> impl Iterator<Item = String> {
        self.html.split('<').filter(|tag| tag.starts_with("a ")).filter_map(|tag| attribute(tag, "href"))
    }

    /// The words that a reader sees or hears, less the code that a page quotes and the texts kept for its script.
    pub fn words(&self) -> Vec<String> {
        let parts = self.html.split('<').filter_map(|part| part.split_once('>'));
        let spoken = parts
            .filter(|(tag, _)| !tag.starts_with("code") && !tag.contains(" readonly") && !tag.contains(" data-key="));
        let text = spoken
            .map(|(tag, text)| format!("{} {}", attribute(tag, "aria-label").unwrap_or_default(), unescaped(text)));
        let is_between = |c: char| !c.is_alphanumeric() && !"_-{".contains(c);
        text.flat_map(|text| Vec::from_iter(text.split(is_between).filter(|it| !it.is_empty()).map(str::to_owned)))
            .collect()
    }

    /// The words on the main button of the tables' page.
    pub fn main_button(&self) -> String {
        let steps =
            self.html.split_once("class=\"primary\">").unwrap_or_else(|| panic!("no main button: {}", self.text()));
        steps.1.split('<').next().unwrap().to_owned()
    }

    /// Says yes to the question or the preview that a form has come back with.
    #[track_caller]
    pub fn agree(&self) -> Page {
        let form =
            self.all_forms().find(Form::is_asking).unwrap_or_else(|| panic!("nothing is asked: {}", self.text()));
        form.agreed().send()
    }

    #[track_caller]
    pub fn form(&self, action: &str) -> Form {
        let first = self.forms(action).into_iter().next();
        first.unwrap_or_else(|| panic!("{} has no form {action}: {}", self.address, self.text()))
    }

    /// The name of the field that has the refusal beside it.
    pub fn refused_field(&self) -> Option<String> {
        attribute(self.html.split('<').find(|tag| tag.contains(" aria-invalid=\"true\""))?, "name")
    }
}

impl Form {
    pub fn value(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|field| field.0 == name).map(|field| field.1.as_str())
    }

    #[track_caller]
    pub fn set(self, name: &str, value: impl ToString) -> Form {
        let mut form = self.untick(name);
        form.fields.push((name.to_owned(), value.to_string()));
        form
    }

    /// The names of the boxes that are typed in.
    pub fn typed_fields(&self) -> Vec<String> {
        let boxes =
            self.html.split('<').filter(|tag| tag.starts_with("input type=\"text\"") || tag.starts_with("textarea"));
        boxes.filter_map(|tag| attribute(tag, "name")).collect()
    }

    /// The same form, sent from a browser whose cookies have changed since.
    pub fn by(self, browser: &Browser) -> Form {
        Form { browser: browser.clone(), ..self }
    }

    pub fn is_asking(&self) -> bool {
        self.html.contains(" name=\"_sure\"")
    }

    pub fn agreed(mut self) -> Form {
        let button = self.html.split('<').find(|tag| tag.contains(" name=\"_sure\"")).unwrap();
        self.fields.push(("_sure".to_owned(), attribute(button, "value").unwrap()));
        self
    }

    /// The page that follows, whatever its status.
    pub fn answer(&self) -> Page {
        self.browser.arrive(&self.action, self.post())
    }

    /// Sets `name/0`, `name/1` and so on.
    #[track_caller]
    pub fn set_each(self, name: &str, values: &[impl ToString]) -> Form {
        values
            .iter()
            .enumerate()
            .fold(self, |form, (index, value)| form.set(&format!("{name}/{index}"), value.to_string()))
    }

    #[track_caller]
    pub fn untick(mut self, name: &str) -> Form {
        assert!(self.html.contains(&format!(" name=\"{name}\"")), "no field {name} among {:?}", self.fields);
        self.fields.retain(|field| field.0 != name);
        self
    }

    /// The same form, sent by the button that has these words.
    #[track_caller]
    pub fn press(mut self, words: &str) -> Form {
        let mut buttons = self.html.split("<button").skip(1).filter_map(|rest| rest.split_once('>'));
        let (tag, _) = buttons.find(|(_, rest)| rest.starts_with(words)).unwrap_or_else(|| panic!("no button {words}"));
        self.fields.extend(attribute(tag, "name").zip(attribute(tag, "value")));
        self.action = attribute(tag, "formaction").unwrap_or(self.action);
        self
    }

    pub fn post_from(&self, client: &Api) -> Reply {
        client.bytes("POST", &self.action, serde_urlencoded::to_string(&self.fields).unwrap().as_bytes())
    }

    pub fn post(&self) -> Reply {
        self.post_from(&self.browser.0)
    }

    #[track_caller]
    pub fn expect(&self, status: u16) -> Page {
        self.arrived(self.post(), status)
    }

    /// The page that follows a form that was taken.
    #[track_caller]
    pub fn send(&self) -> Page {
        self.expect(200)
    }

    /// As `multipart/form-data`, with a file if there are bytes.
    #[track_caller]
    pub fn upload(&self, file: &[u8], status: u16) -> Page {
        let head = |name: &str| format!("--cut\r\nContent-Disposition: form-data; name=\"{name}\"");
        let fields = self.fields.iter().filter(|field| field.0 != "file");
        let mut body: String = fields.map(|(name, value)| format!("{}\r\n\r\n{value}\r\n", head(name))).collect();
        body += &format!("{}; filename=\"{}\"\r\n\r\n", head("file"), if file.is_empty() { "" } else { "a.csv" });
        let client = self.browser.0.with("Content-Type", "multipart/form-data; boundary=cut");
        self.arrived(client.bytes("POST", &self.action, &[body.as_bytes(), file, b"\r\n--cut--\r\n"].concat()), status)
    }

    #[track_caller]
    fn arrived(&self, reply: Reply, status: u16) -> Page {
        let page = self.browser.arrive(&self.action, reply);
        let alert = page.html.split_once("role=\"alert\"").and_then(|(_, rest)| rest.split('<').next());
        assert_eq!(page.status, status, "{alert:?} for {:?}", self.fields);
        page
    }
}

/// The organiser's page of something, given its path in the API.
pub fn desk(path: &str) -> String {
    path.replace("/v1/", "/organiser/")
}

/// The API's paths of the matches of a round.
pub fn matches_of(api: &Api, tournament: &str, round: u32) -> Vec<String> {
    let round = api.get(&format!("{tournament}/rounds/{round}"));
    round["tables"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("/v1/matches/{}", it["match_id"].as_str().unwrap()))
        .collect()
}
