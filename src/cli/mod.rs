//! The command line: one file for each command, arguments in and text out.

mod analyze;
mod annul;
mod backup;
mod block;
mod board;
mod challenge;
mod check;
mod demo;
mod engine;
mod explain;
mod extend;
mod forget;
mod games;
mod groups;
mod login;
mod notice;
mod play;
mod player;
mod process;
mod restore;
mod retry;
mod run;
mod status;
mod terminal;
mod test_server;
mod tournaments;

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::config::{ConfigError, Loaded};
use crate::games::{GameError, KINDS};

const EXAMPLES: &str = "\
Examples:
  pbem-bot demo                             Play by mail on this machine, with no settings
  pbem-bot check                            Try the settings in config.toml
  pbem-bot run                              Answer mail until stopped
  pbem-bot challenge pat@example.org chess  Invite someone
  pbem-bot play gomoku --level medium       Play in the terminal
  pbem-bot analyze 4x4 --moves \"b2 c3\"      Ask the engine

Exit status: 0 fine, 1 failed, 2 wrong call or settings.";

/// Plays tic-tac-toe, chess and other games by email, and referees them between people
#[derive(Parser)]
#[command(name = "pbem-bot", version, after_help = EXAMPLES)]
struct CommandLine {
    /// The settings file; PBEM_ variables override it [default: $PBEM_CONFIG, then config.toml]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// How logs are written to standard error; RUST_LOG sets the level
    #[arg(
        long,
        global = true,
        env = "PBEM_LOG_FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    log_format: process::LogFormat,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Answer mail until stopped
    Run(run::Arguments),
    /// Play the real daemon by mail, through a mail server on this machine
    Demo(demo::Arguments),
    /// Run the built-in mail server alone, on loopback
    TestServer(test_server::Arguments),
    /// Play in the terminal, without mail
    Play(play::Arguments),
    /// Show the engine's view of a position
    Analyze(analyze::Arguments),
    /// Play chess, gomoku or Diplomacy for a board or a match tool, on standard input and output
    Engine(engine::Arguments),
    /// Queue an invitation, for the daemon to send
    Challenge(challenge::Arguments),
    /// Show how a saved mail would be read and answered, changing nothing
    Explain(explain::Arguments),
    /// Try the settings, the database and both logins
    Check,
    /// Get the first OAuth2 token
    Login(login::Arguments),
    /// Show health and counts; exit 1 if something is wrong
    Status(status::Arguments),
    /// Try held and set-aside mail again
    Retry,
    /// List games, or replay one
    Games(games::Arguments),
    /// List the games for groups, with their phase and players
    Groups(groups::Arguments),
    /// List tournaments, with their standings
    Tournaments(tournaments::Arguments),
    /// Show a person's games, ratings, stop, block, bounces and last decisions
    Player(player::Arguments),
    /// End or void a game, take back what it did to ratings, and tell its players
    Annul(annul::Arguments),
    /// Put off the deadline of one game, or of all
    Extend(extend::Arguments),
    /// Add a line to every mail from now on, or remove it
    Notice(notice::Arguments),
    /// Ignore an address or an @domain from now on, abandon its games, and drop the mail that waits for it
    Block(block::Arguments),
    /// Lift a block
    Unblock(block::Arguments),
    /// Write a consistent copy of the database
    Backup(backup::Arguments),
    /// Put a backup in the place of the database
    Restore(restore::Arguments),
    /// Erase one player's data, but not their stop
    Forget(forget::Arguments),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Make the built-in data, or measure an engine
    #[cfg(feature = "tools")]
    #[command(subcommand)]
    Tools(crate::tools::Tool),
}

fn game_help() -> String {
    let names = KINDS
        .iter()
        .map(|kind| kind.facts())
        .flat_map(|facts| facts.variants());
    let quoted = |name: &&str| {
        if name.contains(' ') {
            format!("\"{name}\"")
        } else {
            (*name).to_owned()
        }
    };
    format!(
        "Such as {}",
        names.map(quoted).collect::<Vec<_>>().join(", ")
    )
}

/// Runs the command line on this process's arguments.
pub fn main() -> ExitCode {
    let line = CommandLine::parse();
    process::start_logging(line.log_format, matches!(line.command, Command::Demo(_)));
    let from_environment = std::env::var_os("PBEM_CONFIG").filter(|path| !path.is_empty());
    let file = line.config.or(from_environment.map(PathBuf::from));
    let Err(error) = execute(line.command, file.as_deref()) else {
        return ExitCode::SUCCESS;
    };
    // The reader of our output, such as `head`, has seen enough.
    if error
        .downcast_ref()
        .is_some_and(|error: &std::io::Error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    process::report(line.log_format, &terminal::harmless(&format!("{error:#}")));
    let is_wrong_call =
        error.is::<ConfigError>() || error.is::<GameError>() || error.is::<clap::Error>();
    ExitCode::from(if is_wrong_call { 2 } else { 1 })
}

fn execute(command: Command, file: Option<&Path>) -> anyhow::Result<()> {
    let loaded = || Loaded::read(file);
    let config = || loaded()?.config();
    match command {
        Command::Run(arguments) => run::run(file, &arguments),
        Command::Demo(arguments) => demo::run(&arguments),
        Command::TestServer(arguments) => test_server::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Analyze(arguments) => analyze::run(&arguments),
        Command::Engine(arguments) => engine::run(&arguments),
        Command::Challenge(arguments) => challenge::run(config()?, &arguments),
        Command::Explain(arguments) => {
            explain::run(Loaded::exists(file).then(config).transpose()?, &arguments)
        }
        Command::Check => check::run(&loaded()?),
        Command::Login(arguments) => login::run(&loaded()?, &arguments),
        Command::Status(arguments) => status::run(&config()?, &arguments),
        Command::Retry => retry::run(&config()?),
        Command::Games(arguments) => games::run(&config()?, &arguments),
        Command::Groups(arguments) => groups::run(&config()?, &arguments),
        Command::Tournaments(arguments) => tournaments::run(&config()?, &arguments),
        Command::Player(arguments) => player::run(&config()?, &arguments),
        Command::Annul(arguments) => annul::run(config()?, &arguments),
        Command::Extend(arguments) => extend::run(config()?, &arguments),
        Command::Notice(arguments) => notice::run(&config()?, &arguments),
        Command::Block(arguments) => block::block(config()?, &arguments),
        Command::Unblock(arguments) => block::unblock(&config()?, &arguments),
        Command::Backup(arguments) => backup::run(&config()?, &arguments),
        Command::Restore(arguments) => restore::run(config()?, &arguments),
        Command::Forget(arguments) => forget::run(config()?, &arguments),
        #[cfg(feature = "tools")]
        Command::Tools(tool) => crate::tools::run(tool),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut CommandLine::command(), "pbem-bot", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
    }
}
