//! Settles whether a problem asks for a function, and which: by its description, its statement or
//! its sources.

use super::{Spec, Written, wording};
use multong_base::failure::{Failure, Result};
use multong_base::input::decode;
use multong_base::site::Site;
use multong_base::text::{Text, counted, text};
use multong_calls::{Json, Kind, Signature};
use multong_inputs::{Description, signature_in};
use multong_toolchains::{Calling, Code, Language, completed, signature_of, source_bytes};
use std::path::Path;

/// No site's function has more.
const MOST_ARGUMENTS: usize = 12;
/// As `--also` says it.
pub const ANY_ORDER: &str = "in any order";

pub(super) fn code_of(path: &Path) -> Option<Code> {
    let (language, text) = (Language::of_source(path)?, decode(source_bytes(path).ok()?));
    Some(Code { language, name: path.display().to_string(), text })
}

impl Spec {
    /// Learns what is called from the reference, and from the program that is to be `checked`. The
    /// description then starts with the signature.
    pub fn heed_functions(&mut self, checked: Option<&Path>) -> Result<()> {
        self.mend_an_old_table(checked);
        let mut place = None;
        if let Some(Written { source, text }) = &self.input {
            let found =
                signature_in(text).map_err(|it| wording::of_error(source.clone(), text, &it))?;
            if let Some((signature, span)) = found {
                (self.signature, place) = (Some(signature), Some(span.start..span.end));
            }
        }
        let asks_for_functions = matches!(self.site, Some(Site::Programmers | Site::LeetCode));
        let may_ask = asks_for_functions || (self.site() == Site::Other && self.solver.is_none());
        if self.signature.is_none() && !may_ask {
            return Ok(());
        }
        let paths =
            self.programs.references.first().map(|it| it.path.as_path()).into_iter().chain(checked);
        let sources: Vec<Code> = paths.filter_map(code_of).collect();
        // Beside a reference that reads its input, a function is a learner's mistake.
        let telling = &sources[..sources.len().min(if asks_for_functions { 2 } else { 1 })];
        let shown = || telling.iter().find_map(|code| self.signature_shown_by(code));
        let Some(mut signature) = self.signature.clone().or_else(shown) else { return Ok(()) };
        if self.site == Some(Site::Programmers) && signature.name.is_none() {
            signature.name = Some("solution".into());
        }
        for code in &sources {
            signature = completed(&signature, code).unwrap_or(signature);
        }
        self.take_order_from_also(&mut signature)?;
        let is_solution = signature.name.as_deref() == Some("solution");
        self.site =
            self.site.or(Some(if is_solution { Site::Programmers } else { Site::LeetCode }));
        if let Some(Written { text, .. }) = &mut self.input {
            let (place, end) = place.map_or((0..0, "; "), |place| (place, ""));
            text.replace_range(place, &format!("{signature}{end}"));
        }
        let is_bare = |it: &mut Written| it.text.trim() == signature.to_string();
        self.input.take_if(is_bare);
        self.signature = Some(signature);
        Ok(())
    }

    /// That of the function in `code`, if this problem's inputs can be its arguments.
    fn signature_shown_by(&self, code: &Code) -> Option<Signature> {
        let least = (1..=MOST_ARGUMENTS).find_map(|count| signature_of(code, count))?;
        let smallest = |it: &Written| {
            Some(Description::parse(&it.text).ok()?.in_order().next()?.text().to_owned())
        };
        let example = match (self.samples.first(), &self.input) {
            (_, Some(described)) => smallest(described)?,
            (Some(sample), None) => sample.input.clone(),
            (None, None) => return Some(least),
        };
        let values = values_in(&example)?;
        let mut signature = signature_of(code, values.len()).unwrap_or(least);
        for (argument, value) in signature.arguments.iter_mut().zip(&values) {
            if argument.kind != Kind::Value && value.items().is_none() {
                argument.kind = Kind::Node;
            }
        }
        (values.len() == signature.lines()).then_some(signature)
    }

    fn take_order_from_also(&mut self, signature: &mut Signature) -> Result<()> {
        let Some(Written { source, text }) = &mut self.also else { return Ok(()) };
        let (orders, others): (Vec<&str>, Vec<&str>) =
            text.lines().partition(|it| it.trim().starts_with(ANY_ORDER));
        for order in orders {
            let said = format!("function() {order}").parse::<Signature>().map_err(|()| {
                Failure::bad_input(text!(
                    "{}: write `{ANY_ORDER}`, or `{ANY_ORDER} at depth 1, 2`", source.en;
                    "{}: `{ANY_ORDER}`나 `{ANY_ORDER} at depth 1, 2`처럼 적으세요", source.ko
                ))
            })?;
            signature.unordered = said.unordered;
        }
        *text = others.join("\n");
        self.also.take_if(|it| it.text.is_empty());
        Ok(())
    }

    /// What a driver is told.
    pub(super) fn calling(&self) -> Option<Calling> {
        let signature = self.signature.clone()?;
        let described = self.input.iter().map(|it| it.text.as_str());
        let texts = described.chain(self.samples.iter().filter_map(|it| it.input.lines().next()));
        let quoted = texts.filter(|_| signature.is_class).flat_map(|text| text.split('"'));
        Some(Calling { methods: quoted.map(Into::into).collect(), signature, ..Calling::default() })
    }
}

/// One on each line, with none but JSON's own words.
fn values_in(input: &str) -> Option<Vec<Json>> {
    let is_json = |it: &&Json| {
        it.bare().is_none() || it.number().is_some() || it.truth().is_some() || it.is_null()
    };
    let value = |line: &str| Json::parse(line).filter(|it| it.leaves().iter().all(is_json));
    input.lines().filter(|line| !line.trim().is_empty()).map(value).collect()
}

/// An input that no description speaks for, in the exact form.
pub fn tidy(signature: &Signature, source: &Text, input: &str) -> Result<String> {
    let count = if signature.is_class { 2 } else { signature.lines() };
    let values = values_in(input).filter(|it| it.len() == count).ok_or_else(|| {
        Failure::bad_input(text!(
            "{} is no input of `{signature}`, which takes {} of one JSON value each", source.en, counted(count, "line");
            "{}: `{signature}`의 입력이 아닙니다. JSON 값이 한 줄에 하나씩 {count}줄 있어야 합니다", source.ko
        ))
    })?;
    Ok(values.iter().map(|value| format!("{value}\n")).collect())
}
