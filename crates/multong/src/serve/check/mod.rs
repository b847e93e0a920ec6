//! The Check screen: its problems, its programs, and the checks that run.

pub mod draft;
mod jobs;
pub mod known;
mod language;
mod own_input;
pub mod problem;
pub mod program;
mod running;
mod store;
pub mod work;

pub use jobs::{Finished, Jobs, STACK_BYTES};
pub use store::Store;

use super::App;
use super::refusal::Refusal;
use super::shown::{failed, fragment, shown};
use multong_base::failure::Result;
use multong_base::text::{Lang, text};
use multong_document::Document;
use multong_engine::check::Observer;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct Ticket {
    pub id: u64,
}

pub fn start(app: &App, form: running::Form) -> Result<Value, Refusal> {
    app.jobs.get(form.replaces).inspect(|earlier| earlier.stop());
    let (finder, fix_time) = (app.finder.clone(), app.fix_time);
    let id = app.jobs.start(move |job| running::run(&form, &finder, fix_time, job))?;
    Ok(json!({ "id": id }))
}

pub fn cancel(jobs: &Jobs, Ticket { id }: Ticket) -> Result<Value> {
    jobs.get(id).inspect(|job| job.cancel());
    Ok(json!({}))
}

pub fn status(jobs: &Jobs, Ticket { id }: Ticket, lang: Lang) -> Result<Value> {
    let ended = |text| shown(&Document::default().note(text), lang);
    let Some(job) = jobs.get(id) else {
        return Ok(ended(text!(
            "Check again to see the report.",
            "결과를 보려면 다시 검사하세요."
        )));
    };
    // The reader knows the programs by their bare names.
    let bare = |mut answer: Value| {
        if let (Some(html), Some(folder)) = (answer["html"].as_str(), job.folder.get()) {
            answer["html"] = html.replace(folder, "").into();
        }
        answer
    };
    let told = |Finished { document, facts }: &Finished| {
        let mut answer = facts.clone();
        answer["html"] = fragment(document, lang).into();
        bare(answer)
    };
    Ok(match job.outcome.get() {
        None if job.is_cancelled() => json!({"message": lang.pick("Stopping…", "멈추는 중…")}),
        None => {
            let (share, message) = job.progress();
            json!({"message": message.get(lang), "share": share, "so_far": job.so_far.get().map(told)})
        }
        Some(Ok(finished)) => told(finished),
        Some(Err(failure)) if failure.details().message.is_none() => {
            ended(text!("The check was cancelled.", "검사를 취소했습니다."))
        }
        Some(Err(failure)) => bare(failed(failure, lang)),
    })
}
