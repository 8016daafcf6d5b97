//! The command line: one file for each command, arguments in and text out.

mod analyze;
mod backup;
mod challenge;
mod check;
mod demo;
mod demo_player;
mod explain;
mod forget;
mod games;
mod login;
mod play;
mod process;
mod retry;
mod run;
mod status;
mod terminal;
mod test_server;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::config::{Config, ConfigError};
use crate::games::GameError;

const GAME_HELP: &str =
    "tic-tac-toe, 4x4, \"5x5 connect 4\", gomoku, nim, \"dots and boxes 3x3\" or chess";
const EXAMPLES: &str = "\
Examples:
  pbem-bot demo                             Play by mail on this machine, with no settings
  pbem-bot check                            Try the settings in config.toml
  pbem-bot run                              Answer mail until stopped
  pbem-bot challenge pat@example.org chess  Invite someone
  pbem-bot play gomoku --level medium       Play in the terminal
  pbem-bot analyze 4x4 --moves \"b2 c3\"      Ask the engine

Exit status: 0 fine, 1 failed, 2 wrong call or settings.";

/// Plays tic-tac-toe, gomoku, nim, dots and boxes and chess by email
#[derive(Parser)]
#[command(name = "pbem-bot", version, after_help = EXAMPLES)]
struct CommandLine {
    /// The settings file; PBEM_ variables override it [default: config.toml]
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
    /// Write a consistent copy of the database
    Backup(backup::Arguments),
    /// Erase one player's data, but not their stop
    Forget(forget::Arguments),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the command line on this process's arguments.
pub fn main() -> ExitCode {
    let line = CommandLine::parse();
    let (file, log_format) = (line.config.as_deref(), line.log_format);
    process::start_logging(log_format, matches!(line.command, Command::Demo(_)));
    let settings = || Config::load(file);
    let execute = || match line.command {
        Command::Run(arguments) => run::run(settings()?, &arguments),
        Command::Demo(arguments) => demo::run(&arguments),
        Command::TestServer(arguments) => test_server::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Analyze(arguments) => analyze::run(&arguments),
        Command::Challenge(arguments) => challenge::run(&settings()?, &arguments),
        Command::Explain(arguments) => {
            explain::run(Config::exists(file).then(settings).transpose()?, &arguments)
        }
        Command::Check => check::run(&settings()?),
        Command::Login(arguments) => login::run(&settings()?, &arguments),
        Command::Status(arguments) => status::run(&settings()?, &arguments),
        Command::Retry => retry::run(&settings()?),
        Command::Games(arguments) => games::run(&settings()?, &arguments),
        Command::Backup(arguments) => backup::run(&settings()?, &arguments),
        Command::Forget(arguments) => forget::run(&settings()?, &arguments),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut CommandLine::command(), "pbem-bot", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
    };
    match execute() {
        Ok(()) => ExitCode::SUCCESS,
        // The reader of our output, such as `head`, has seen enough.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &std::io::Error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            process::report(log_format, &terminal::harmless(&format!("{error:#}")));
            ExitCode::from(if error.is::<ConfigError>() || error.is::<GameError>() {
                2
            } else {
                1
            })
        }
    }
}
