//! What event streams and moves cost, measured on the built program with SQLite. It reads memory as Linux reports it.
//!
//! It needs `ulimit -n` above the number of streams.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use cardroom::rules::{self, Setup};
use serde_json::{Value, json};

const STREAMS: usize = 5000;
const HANDS: usize = 10;
const MOVES_COMPARED: usize = 50;
const KEY: &str = "admin-key-of-the-benchmark";

struct Server {
    process: Child,
    address: String,
    agent: ureq::Agent,
    _folder: tempfile::TempDir,
}

impl Server {
    fn start() -> Server {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_cardroom"));
        command.args(["serve", "--listen", "127.0.0.1:0", "--database"]).arg(folder.path().join("bench.db"));
        command.envs([("CARDROOM_ADMIN_KEY", KEY), ("CARDROOM_RATE_LIMIT", "off"), ("CARDROOM_LOG", "warn")]);
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map_while(Result::ok);
        let address = lines.find_map(|line| Some(line.strip_prefix("Listening on http://")?.to_owned())).unwrap();
        Server { process, address, agent: ureq::Agent::config_builder().proxy(None).build().into(), _folder: folder }
    }

    fn send(&self, method: &str, path: &str, body: &Value) -> Value {
        let request = ureq::http::Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request = request.header("Authorization", format!("Bearer {KEY}")).body(body.to_string()).unwrap();
        serde_json::from_reader(self.agent.run(request).unwrap().into_body().into_reader()).unwrap()
    }

    fn new_match(&self, game: &str, seats: u8) -> String {
        let players = (0..seats).map(|_| self.send("POST", "/v1/players", &json!({"name": "Player"}))["id"].clone());
        let created = self.send("POST", "/v1/matches", &json!({"game": game, "players": Vec::from_iter(players)}));
        format!("/v1/matches/{}", created["id"].as_str().unwrap())
    }

    fn peak_megabytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn read_until(stream: &mut TcpStream, wanted: &str) {
    let (mut received, mut buffer) = (String::new(), [0; 4096]);
    while !received.contains(wanted) {
        let count = stream.read(&mut buffer).unwrap();
        assert!(count > 0, "the stream ended: {received}");
        received += &String::from_utf8_lossy(&buffer[..count]);
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

fn streams() {
    let server = Server::start();
    let (table, idle) = (server.new_match("thousand", 3), server.peak_megabytes());
    let open = |_| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        let request = format!("GET {table}/events?access_token={KEY} HTTP/1.1\r\nHost: bench\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        read_until(&mut stream, ": alive");
        stream
    };
    let mut streams = Vec::from_iter((0..STREAMS).map(open));
    let reach_all = |number: usize| {
        let summary =
            json!({"declarer": number % 3, "contract": 100, "points": [40, 40, 40], "marriages": [[], [], []]});
        let sent = Instant::now();
        server.send("POST", &format!("{table}/hands"), &json!({"summary": summary}));
        streams.iter_mut().for_each(|stream| read_until(stream, &format!(r#""hand":{{"number":{number},"#)));
        sent.elapsed()
    };
    let times = Vec::from_iter((1..=HANDS).map(reach_all));
    let (worst, peak) = (*times.iter().max().unwrap(), server.peak_megabytes());
    println!("{STREAMS} streams: the server peaks at {peak:.0} MB, from {idle:.0} MB without them");
    println!("from sending a hand until all have it: median {:.0?}, worst {worst:.0?}", median(times));
}

fn moves() {
    let (game, seats) = ("durak", 6);
    let simulated = |seed| rules::game(game).unwrap().simulate(&Setup { seats, ..Setup::default() }, seed, Some(1));
    let records = (0..200).filter_map(|seed| simulated(seed).unwrap().hands.pop()?.record);
    let record: Value = records.max_by_key(|record| record.as_str().len()).unwrap().parse().unwrap();

    let server = Server::start();
    let (mut early, mut late, moves) = (Vec::new(), Vec::new(), record["moves"].as_array().unwrap());
    for _ in 0..5 {
        let hand = format!("{}/hands/1", server.new_match(game, seats));
        server.send("PUT", &format!("{hand}/play"), &json!({"deal": record["deal"]}));
        let times = Vec::from_iter((1..).zip(moves).map(|(number, made)| {
            let sent = Instant::now();
            server.send("PUT", &format!("{hand}/moves/{number}"), made);
            sent.elapsed()
        }));
        early.extend(&times[..MOVES_COMPARED]);
        late.extend(&times[times.len() - MOVES_COMPARED..]);
    }
    let (count, early, late) = (moves.len(), median(early), median(late));
    println!("a hand of {count} moves: median {early:.2?} for the first {MOVES_COMPARED}, {late:.2?} for the last");
}

fn main() {
    streams();
    moves();
}
