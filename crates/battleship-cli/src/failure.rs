//! Why a command stopped, and the exit code for it.

use battleship_app::SetupError;
use battleship_console as console;
use battleship_core::{PortError, ValueError};
use battleship_store::FileError;
use std::{io, process::ExitCode};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Arguments(clap::Error),
    #[error("{0}")]
    Usage(&'static str),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Value(#[from] ValueError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Port(#[from] PortError),
    #[error("{0}")]
    Refused(String),
    #[error("cannot use the console: {0}")]
    Console(#[from] io::Error),
}

impl Failure {
    /// Tells the user, and gives the exit code.
    pub fn exit(self) -> ExitCode {
        match &self {
            Self::Console(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Arguments(error) => console::complain(&error.to_string()),
            Self::File(error) => console::complain_of_file(error),
            _ => console::complain(&self.report()),
        }
        match self {
            Self::Arguments(_) | Self::Usage(_) | Self::Setup(_) | Self::Value(_) => 2.into(),
            _ => ExitCode::FAILURE,
        }
    }

    /// The whole story, in plain text.
    pub fn report(&self) -> String {
        match self {
            Self::File(error) => error.report(),
            _ => format!("error: {self}"),
        }
    }
}
