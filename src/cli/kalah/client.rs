//! `mancuna engine`: plays by the Kalah Game Protocol.

use std::io::{self, BufReader};
use std::net::TcpStream;
use std::time::Duration;

use anyhow::Context;
use clap::Args;

use super::options;
use super::progress::note;
use crate::protocol::Client;

#[derive(Args)]
pub struct Speak {
    /// The most seconds to think about a move [default: the server's clock, or 5]
    #[arg(long, value_name = "S", value_parser = options::seconds)]
    time: Option<Duration>,
    /// A server to play on, in place of standard input and output
    #[arg(long, value_name = "HOST:PORT", value_parser = address)]
    connect: Option<String>,
    /// What the server is to call this player
    #[arg(long, default_value = "Mancuna")]
    name: String,
    /// A secret by which the server knows this player again; it is sent unencrypted
    #[arg(long, env = "MANCUNA_TOKEN", hide_env_values = true)]
    token: Option<String>,
}

fn address(text: &str) -> Result<String, &'static str> {
    match text.trim().rsplit_once(':') {
        _ if text.contains("://") => Err("give a host and a TCP port; WebSockets are not spoken"),
        Some((host, port)) if !host.is_empty() && port.parse::<u16>().is_ok() => {
            Ok(text.trim().into())
        }
        _ => Err("give a host and a port, as in localhost:2671"),
    }
}

impl Speak {
    pub fn run(self) -> anyhow::Result<()> {
        let Speak { time, connect, name, token } = self;
        let client = Client { name, token, time };
        let complaint = &mut |why: &str| note(format_args!("mancuna: the server says: {why}"));
        let Some(address) = connect else {
            return Ok(client.play(io::stdin().lock(), io::stdout(), complaint)?);
        };
        let server = TcpStream::connect(&address);
        let server = server.with_context(|| format!("cannot connect to {address}"))?;
        server.set_nodelay(true)?;
        let played = client.play(BufReader::new(&server), &server, complaint);
        // Unlike a closed pipe, a lost connection is a failure.
        played.map_err(|why| anyhow::anyhow!("{address}: {why}"))
    }
}
