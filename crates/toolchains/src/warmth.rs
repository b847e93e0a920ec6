//! Keeps one of a recipe's servers going: the fastest that suits the program.

use super::languages::{Recipe, Server};
use multong_runner::{Limits, Run, Runner};
use std::io;
use std::path::Path;

const FORKS_PER_SERVER: u64 = 512;
/// A server that this many runs have spent, and over one in this many, is slower than the next.
const TOO_OFTEN_SPENT: (u64, u64) = (3, 8);

#[derive(Default)]
pub struct Warmth {
    runner: Option<Runner>,
    /// The index of the server in use.
    choice: usize,
    counts: Counts,
}

/// Of the runs of one kind of server.
#[derive(Default)]
struct Counts {
    runs: u64,
    spent: u64,
    renew_at: u64,
}

impl Warmth {
    /// `None` when no server works. They are only shortcuts, so one that breaks is passed over.
    pub fn run(
        &mut self,
        recipe: &Recipe,
        folder: &Path,
        limits: Limits,
        attempt: impl Fn(&mut Runner) -> io::Result<Run>,
    ) -> Option<Run> {
        loop {
            let server = recipe.servers.get(self.choice)?;
            self.renew_if_due(server, recipe.minds_hash_seed);
            let runner = self.runner.take().map(Ok).unwrap_or_else(|| match server {
                Server::Resident(words) => Runner::resident(&recipe.command(words, folder), limits),
                Server::Forking(words) => Runner::forking(&recipe.command(words, folder), limits),
            });
            match runner.and_then(|mut runner| Ok((attempt(&mut runner)?, runner))) {
                Ok((run, runner)) => {
                    self.keep_unless_spent(runner, recipe);
                    return Some(run);
                }
                Err(_) => self.step_down(),
            }
        }
    }

    pub fn end_server(&mut self) {
        self.runner = None;
    }

    /// Runs share what their server drew as it started: the hash seed and the addresses. New
    /// servers come often at first, so that a short search sees many draws and a long one is fast.
    fn renew_if_due(&mut self, server: &Server, minds_hash_seed: bool) {
        let Counts { runs, renew_at, .. } = &mut self.counts;
        if runs == renew_at {
            self.runner = None;
            let longest = if let Server::Forking(_) = server { FORKS_PER_SERVER } else { u64::MAX };
            let life = if minds_hash_seed { 1 + *runs } else { u64::MAX };
            *renew_at = renew_at.saturating_add(life.min(longest));
        }
        *runs += 1;
    }

    fn keep_unless_spent(&mut self, runner: Runner, recipe: &Recipe) {
        if !runner.is_spent() {
            self.runner = Some(runner);
            return;
        }
        let Counts { runs, spent, .. } = &mut self.counts;
        *spent += 1;
        // Starting a server anew costs little more than a cold start, so the last one is kept.
        let has_next = self.choice + 1 < recipe.servers.len();
        if has_next && *spent >= TOO_OFTEN_SPENT.0 && *spent * TOO_OFTEN_SPENT.1 > *runs {
            self.step_down();
        }
    }

    fn step_down(&mut self) {
        (self.choice, self.counts) = (self.choice + 1, Counts::default());
    }
}
