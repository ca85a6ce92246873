use std::io::{BufRead, BufReader, Lines};

use serde_json::Value;
use ureq::BodyReader;

/// The data of each event of a stream, read as an `EventSource` would. It ends when the server ends the stream.
pub struct Events {
    lines: Lines<BufReader<BodyReader<'static>>>,
    /// What a reconnection would send as `Last-Event-ID`.
    pub last_id: String,
}

impl Events {
    pub(super) fn new(body: BodyReader<'static>) -> Events {
        let mut events = Events { lines: BufReader::new(body).lines(), last_id: String::new() };
        assert_eq!(events.block(), Some(None), "a stream opens with a heartbeat");
        events
    }

    /// The next block, which has no data if it is a heartbeat.
    pub fn block(&mut self) -> Option<Option<Value>> {
        let (mut name, mut data) = (None, None::<Value>);
        loop {
            match self.lines.next()?.unwrap().split_once(": ") {
                Some(("id", id)) => self.last_id = id.to_owned(),
                Some(("event", event)) => name = Some(event.to_owned()),
                Some(("data", text)) => data = Some(serde_json::from_str(text).unwrap()),
                Some(_) => {}
                None => break,
            }
        }
        if let Some(data) = &data {
            assert_eq!((data["kind"].as_str(), data["cursor"].as_str()), (name.as_deref(), Some(&*self.last_id)));
        }
        Some(data)
    }

    #[track_caller]
    pub fn next_of(&mut self, kind: &str) -> Value {
        self.find(|event| event["kind"] == kind).expect("the stream ended")
    }
}

impl Iterator for Events {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        std::iter::from_fn(|| self.block()).flatten().next()
    }
}
