//! Answers one input after another. A large batch is cut into slices of lines, for all cores.
//!
//! A slice is a guess: it holds whole inputs only if they do not span its ends. A worker that meets
//! anything unusual gives up, and the main thread goes on from that slice's start. So every answer,
//! note and error is that of reading straight through.

use crate::failure::Result;
use crate::input::{Reader, Scope};
use crate::output::Output;
use crate::text::Text;
use std::cell::Cell;
use std::collections::VecDeque;
use std::num::NonZero;
use std::rc::Rc;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
use std::thread;

/// Bytes of input that are answered before threads are worth starting.
const WARM_UP: u64 = 64 << 10;
/// Bytes in a slice: enough to be worth waking a thread, and few enough to stay in its cache.
const LEAST_SLICE: usize = 8 << 10;
const MOST_SLICE: usize = 64 << 10;
/// Longer answers to a slice are streamed by the main thread instead.
const MOST_ANSWERS: usize = 8 << 20;

/// Answers the inputs that start before a position. Returns whether there are more.
pub trait Stretch: Fn(&mut Reader, &mut Output, u64) -> Result<bool> + Sync {}

impl<F: Fn(&mut Reader, &mut Output, u64) -> Result<bool> + Sync> Stretch for F {}

/// The [`Stretch`] that calls `answer` for each input, but for those that `skim` answers straight
/// from the buffer.
#[inline(always)]
pub fn each(
    skim: impl Fn(&[u8], &mut Output) -> Result<usize> + Sync,
    answer: impl Fn(&mut Reader, &mut Output) -> Result<()> + Sync,
) -> impl Stretch {
    move |reader: &mut Reader, output: &mut Output, end: u64| loop {
        let (text, left) = (reader.buffered(), end.saturating_sub(reader.position()));
        let skimmed = skim(&text[..left.min(text.len() as u64) as usize], output)?;
        reader.take_tidy(|_| skimmed);
        if !reader.is_at_digit() {
            // Whoever writes the next input may be waiting for this answer first.
            if reader.may_wait() {
                output.flush()?;
            }
            if reader.at_end()? {
                return Ok(false);
            }
        }
        if reader.position() >= end {
            return Ok(true);
        }
        answer(reader, output)?;
    }
}

/// Uses `jobs` threads, or one for each core.
pub fn run(
    reader: &mut Reader,
    output: &mut Output,
    jobs: Option<NonZero<usize>>,
    stretch: &dyn Stretch,
) -> Result<()> {
    reader.set_scope(Scope::Line);
    if !stretch(reader, output, WARM_UP)? {
        return Ok(());
    }
    let jobs = jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let (slices, queue) = channel();
    let (queue, strict) = (&Mutex::new(queue), reader.is_strict());
    thread::scope(|scope| {
        let start = |_| {
            thread::Builder::new().spawn_scoped(scope, move || work(queue, stretch, strict)).ok()
        };
        // The system may have fewer threads to give.
        let workers = (0..if jobs > 1 { jobs } else { 0 }).map_while(start).count();
        if workers == 0 {
            return stretch(reader, output, u64::MAX).map(drop);
        }
        let mut crew = Crew { workers, slices, spare: Vec::new(), reads_ahead: reader.is_file() };
        // Where guesses keep failing, they are made ever more rarely.
        let mut pause = WARM_UP;
        loop {
            let alone = if crew.share(reader, output)? {
                // What is left makes no slice.
                reader.buffered().len() as u64
            } else {
                pause = pause.saturating_mul(2);
                pause
            };
            if !stretch(reader, output, reader.position().saturating_add(alone.max(1)))? {
                return Ok(());
            }
        }
    })
}

struct Slice {
    text: String,
    buffer: Vec<u8>,
    /// Takes the buffer, and how much of it the answers take; `None` on giving up.
    reply: SyncSender<(Vec<u8>, Option<usize>)>,
}

/// All workers share one queue, so that the one whose core the main thread borrows holds up no other.
fn work(queue: &Mutex<Receiver<Slice>>, stretch: &dyn Stretch, strict: bool) {
    let next = || queue.lock().ok()?.recv().ok();
    while let Some(Slice { text, mut buffer, reply }) = next() {
        let has_note = Rc::new(Cell::new(false));
        let noted = Rc::clone(&has_note);
        let reader = Reader::of_text(Text::default(), text).strict(strict);
        let mut reader = reader.noting(move |_| noted.set(true));
        reader.set_scope(Scope::Line);
        let length = Output::fill(&mut buffer, MOST_ANSWERS, |output| {
            stretch(&mut reader, output, u64::MAX).map(drop)
        });
        // Nobody listens once the output has failed.
        reply.send((buffer, length.ok().filter(|_| !has_note.get()))).ok();
    }
}

struct Crew {
    workers: usize,
    slices: Sender<Slice>,
    spare: Vec<Vec<u8>>,
    /// Reading a pipe might wait for someone who is waiting for answers that are still out.
    reads_ahead: bool,
}

impl Crew {
    /// Answers as many slices as are at hand. Returns whether every guess held.
    fn share(&mut self, reader: &mut Reader, output: &mut Output) -> Result<bool> {
        let count = self.workers;
        let size = match self.reads_ahead {
            true => MOST_SLICE,
            false => (reader.buffered().len() / count).clamp(LEAST_SLICE, MOST_SLICE),
        };
        let mut pending = VecDeque::new();
        let (mut sent, mut holds) = (0, reader.is_at_line_start());
        loop {
            while holds && pending.len() < 2 * count {
                let rest = &reader.buffered()[sent..];
                if rest.len() < size && self.reads_ahead && reader.read_ahead() {
                    continue;
                }
                let rest = &reader.buffered()[sent..];
                let end = memchr::memrchr(b'\n', &rest[..size.min(rest.len())]);
                let Some(end) = end.filter(|&it| it >= LEAST_SLICE / 2) else { break };
                let text = str::from_utf8(&rest[..=end]).expect("lines hold whole characters");
                let (reply, answers) = sync_channel(1);
                let buffer = self.spare.pop().unwrap_or_default();
                let slice = Slice { text: text.to_owned(), buffer, reply };
                self.slices.send(slice).expect("the queue outlives its crew");
                pending.push_back((answers, end + 1));
                sent += end + 1;
            }
            let Some((answers, length)) = pending.pop_front() else { return Ok(holds) };
            let (buffer, answers) = answers.recv().expect("a worker answers every slice");
            holds &= answers.is_some();
            if let Some(answers) = answers.filter(|_| holds) {
                output.bytes(&buffer[..answers])?;
                reader.take_tidy(|_| length);
                sent -= length;
            }
            self.spare.push(buffer);
        }
    }
}
