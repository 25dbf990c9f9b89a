use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser};
use grid_core::text::printable;
use grid_core::{Adjacency, Dims, Neighborhood, Pos, Topology};
use solver_support::Budget;

use crate::{Failure, Input};

/// The arguments of this process. If they are wrong or ask for help, it says so and exits.
pub fn parse_arguments<Arguments: Parser>() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        // The error quotes arguments, such as the names that a `*` matched, amid its own colours.
        let harmless = std::env::args_os().map(|argument| printable(argument.display()));
        Arguments::try_parse_from(harmless).err().unwrap_or(error).exit()
    })
}

/// The flags of every command.
#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Output and limits", about = None, long_about = None)]
pub struct CommonFlags {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,

    /// Threads to use; never changes a result [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    /// Give up on an item after this long, printing included [default: never]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,

    /// Give up on an item whose tables need more, such as 500MB or 8GB
    #[arg(long, global = true, value_name = "SIZE", default_value = "2GB", value_parser = bytes)]
    pub max_memory: u64,

    /// Give up on an item after this much work; unlike a timeout, it is repeatable
    #[arg(long, global = true, value_name = "N")]
    pub max_steps: Option<u64>,
}

impl Default for CommonFlags {
    fn default() -> Self {
        let max_memory = Budget::new().memory_limit();
        Self { json: false, threads: None, timeout: None, max_memory, max_steps: None }
    }
}

impl CommonFlags {
    pub(crate) fn budget(&self) -> Budget {
        let mut budget = Budget::new().max_memory(self.max_memory);
        if let Some(timeout) = self.timeout {
            budget = budget.timeout(timeout);
        }
        if let Some(steps) = self.max_steps {
            budget = budget.max_steps(steps);
        }
        budget
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let parsed = text.trim_end_matches('s').parse().ok();
    (parsed.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()))
        .ok_or_else(|| "give a number of seconds, such as 10 or 0.5".to_owned())
}

fn bytes(text: &str) -> Result<u64, String> {
    let lower = text.to_ascii_lowercase();
    let (number, unit) = lower.split_at(lower.find(char::is_alphabetic).unwrap_or(lower.len()));
    let power = ["", "k", "m", "g", "t"].iter().position(|&prefix| {
        unit.strip_prefix(prefix).is_some_and(|rest| ["", "b", "ib"].contains(&rest))
    });
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number >= 0.0 => {
            Ok((number * 1024_f64.powi(power as i32)) as u64)
        }
        _ => Err("give a size, such as 500MB or 8GB".to_owned()),
    }
}

/// The flags that choose which cells are neighbours.
#[derive(Debug, Clone, Args)]
#[command(about = None, long_about = None)]
pub struct AdjacencyFlags {
    /// Which cells are neighbours [default: king, unless the input names another]
    #[arg(long, value_name = "RULE", ignore_case = true)]
    adjacency: Option<Neighborhood>,

    /// Join opposite edges of the board
    #[arg(long)]
    torus: bool,

    /// Take the neighbours from a file with a line `ROW,COL ROW,COL` for each pair
    #[arg(long, value_name = "FILE", conflicts_with_all = ["adjacency", "torus"])]
    edges: Option<PathBuf>,
}

/// An adjacency that waits for a size.
#[derive(Debug, Clone)]
pub enum Wiring {
    /// A regular rule, a topology, or both. What is not given stays as the board has it.
    Regular(Option<Neighborhood>, Option<Topology>),
    /// Pairs of neighbours.
    Edges(Vec<(Pos, Pos)>),
}

impl AdjacencyFlags {
    /// What the flags ask for, or `None` if none was given.
    ///
    /// # Errors
    /// If the file of edges cannot be read.
    pub fn wiring(&self) -> Result<Option<Wiring>, Failure> {
        if let Some(path) = &self.edges {
            let edges = Input::open(Some(path))?.read_with(grid_core::text::read_edges)?;
            return Ok(Some(Wiring::Edges(edges)));
        }
        if self.adjacency.is_none() && !self.torus {
            return Ok(None);
        }
        Ok(Some(Wiring::Regular(self.adjacency, self.torus.then_some(Topology::Torus))))
    }

    /// The adjacency asked for, by default the king's, on a grid of size `dims`.
    ///
    /// # Errors
    /// As [`AdjacencyFlags::wiring`] and [`Wiring::over`].
    pub fn on(&self, dims: Dims) -> Result<Adjacency, Failure> {
        let king = Adjacency::king(dims);
        match self.wiring()? {
            Some(wiring) => Ok(wiring.over(&king)?),
            None => Ok(king),
        }
    }
}

impl Wiring {
    /// The adjacency on a board that comes with `own`.
    ///
    /// # Errors
    /// If it does not fit that board.
    pub fn over(&self, own: &Adjacency) -> Result<Adjacency, grid_core::Error> {
        match self {
            Self::Regular(rule, topology) => own.rewired(*rule, *topology),
            Self::Edges(edges) => Adjacency::from_edges(own.dims(), edges.iter().copied()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_and_times_are_read_as_people_write_them() {
        for text in ["1536k", "1.5MB", "1.5 MiB", "1572864"] {
            assert_eq!(bytes(text), Ok(1_572_864), "{text}");
        }
        assert!(["", "-1GB", "2 parsecs", "inf"].iter().all(|text| bytes(text).is_err()));
        assert_eq!(seconds("0.5"), Ok(Duration::from_millis(500)));
        assert!(["-1", "NaN", "1e99"].iter().all(|text| seconds(text).is_err()));
    }
}
