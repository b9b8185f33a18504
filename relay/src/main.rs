//! rust-nostr's relay on loopback. It keeps events in memory only.

use std::{net::Ipv4Addr, process::ExitCode};

use clap::Parser;
use nostr_relay_builder::prelude::*;

/// A Nostr relay for this machine alone.
#[derive(Parser)]
#[command(bin_name = "./run relay")]
struct Options {
    /// The port to listen on. With 0, any free one
    #[arg(long, default_value_t = 7777)]
    port: u16,
    /// How many events a minute it takes from one connection
    #[arg(long, default_value_t = 60)]
    rate: u32,
    /// Serve only clients that have authenticated (NIP-42), as some public relays do
    #[arg(long)]
    auth: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let Options { port, rate, auth } = Options::parse();
    let mut builder = RelayBuilder::default()
        .addr(Ipv4Addr::LOCALHOST.into())
        .rate_limit(RateLimit { notes_per_minute: rate, ..RateLimit::default() });
    if port != 0 {
        builder = builder.port(port);
    }
    if auth {
        builder = builder.nip42(RelayBuilderNip42::default());
    }
    let relay = LocalRelay::new(builder);
    if let Err(error) = relay.run().await {
        eprintln!("Cannot run a relay on port {port}: {error}. Choose another with --port.");
        return ExitCode::FAILURE;
    }
    println!("The relay is at {}", relay.url().await);
    std::future::pending().await
}
