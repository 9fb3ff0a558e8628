//! `completions`: the script that completes commands and options in a shell.

use clap::CommandFactory;
use clap_complete::Shell;

use super::arguments::Cli;

pub fn script(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "trf-tiebreak", &mut script);
    // For bash, clap_complete spells a hyphenated program name in one way where it sets its state
    // and in another where it tests it, so that nothing after the command would complete.
    String::from_utf8_lossy(&script).replace("trf__subcmd__tiebreak", "trf__tiebreak")
}
