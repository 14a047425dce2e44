//! A hub on the loopback interface that answers as a test tells it to.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::bench::content;

#[derive(Clone, Debug)]
pub struct Request {
    pub is_head: bool,
    pub path: String,
    /// Where the `Range` header begins.
    pub from: Option<usize>,
}

pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
    /// Sends only this much of the body.
    pub cut: Option<usize>,
    /// Keeps the connection open afterwards, until the client goes.
    pub stall: bool,
}

pub struct Server {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Request {
    pub fn file(&self) -> &str {
        self.path.rsplit('/').next().unwrap()
    }

    pub fn is_weights(&self) -> bool {
        self.file() == "model.safetensors"
    }

    pub fn content(&self) -> Vec<u8> {
        content(self.path[1..].split("/resolve/").next().unwrap(), self.file())
    }

    /// What a correct server sends.
    pub fn answer(&self) -> Response {
        self.from.map_or_else(|| Response::new(200, self.content()), |from| self.answer_from(from))
    }

    pub fn answer_from(&self, from: usize) -> Response {
        let content = self.content();
        let range = format!("bytes {from}-{}/{}", content.len() - 1, content.len());
        Response { headers: vec![("Content-Range", range)], ..Response::new(206, content[from..].to_vec()) }
    }
}

impl Response {
    pub fn new(status: u16, body: Vec<u8>) -> Self {
        Self { status, headers: Vec::new(), body, cut: None, stall: false }
    }
}

impl Server {
    pub fn start(respond: impl Fn(&Request) -> Response + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), requests: Arc::default() };
        let (requests, respond) = (Arc::clone(&server.requests), Arc::new(respond));
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let request = read_request(&stream);
                requests.lock().unwrap().push(request.clone());
                let response = respond(&request);
                thread::spawn(move || send(stream, &request, &response));
            }
        });
        server
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }

    /// The offsets that the weights were asked from.
    pub fn ranges(&self) -> Vec<Option<usize>> {
        self.requests().iter().filter(|request| request.is_weights()).map(|request| request.from).collect()
    }
}

fn read_request(stream: &TcpStream) -> Request {
    let lines: Vec<_> =
        BufReader::new(stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let range =
        |line: &String| line.to_lowercase().strip_prefix("range: bytes=")?.strip_suffix('-')?.parse().ok();
    Request {
        is_head: lines[0].starts_with("HEAD"),
        path: lines[0].split(' ').nth(1).unwrap().into(),
        from: lines.iter().find_map(range),
    }
}

fn send(mut stream: TcpStream, request: &Request, response: &Response) -> std::io::Result<()> {
    let Response { status, headers, body, cut, stall } = response;
    let headers: String = headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let head = format!(
        "HTTP/1.1 {status} X\r\nConnection: close\r\nContent-Length: {}\r\n{headers}\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes())?;
    if !request.is_head {
        stream.write_all(&body[..cut.unwrap_or(usize::MAX).min(body.len())])?;
    }
    if *stall { stream.read_to_end(&mut Vec::new()).map(drop) } else { Ok(()) }
}
