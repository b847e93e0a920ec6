//! Programmers' oldest exercises have tables of examples that list the arguments in another order
//! than the function takes them, or that drop the quotes of a string of digits.

use super::calling::code_of;
use super::drafted::Drafted;
use super::{Spec, Written};
use multong_base::site::Site;
use multong_calls::Json;
use multong_toolchains::declared;
use std::path::Path;

/// The later problems have higher numbers, and exact tables.
const FIRST_EXACT: u32 = 13_000;

impl Spec {
    /// Goes by the reference, or without one by the program that is `checked`.
    pub(super) fn mend_an_old_table(&mut self, checked: Option<&Path>) -> Option<()> {
        let number = self.link.as_deref().and_then(|it| it.rsplit('/').next()?.parse::<u32>().ok());
        let is_old = number.is_none_or(|it| it < FIRST_EXACT);
        let told =
            self.statement.as_deref().filter(|_| is_old && self.site == Some(Site::Programmers))?;
        let source = self.programs.references.first().map(|it| it.path.as_path()).or(checked)?;
        let declared = declared(self.signature.as_ref()?, &code_of(source)?)?;
        if let Some(Spec { signature, input, unread, samples, .. }) =
            self.redrafted(self.input.as_ref()?, told, &declared.parameters)
        {
            (self.signature, self.input, self.unread, self.samples) =
                (signature, input, unread, samples);
        }
        let is_number = |it: &str| Json::parse(it).is_some_and(|it| it.is_integer());
        let are_numbers = self.samples.iter().all(|it| it.output.as_deref().is_some_and(is_number));
        let outputs = self.samples.iter_mut().filter_map(|it| it.output.as_mut());
        for output in outputs.filter(|_| are_numbers && declared.gives_text) {
            *output = format!("\"{}\"\n", output.trim());
        }
        Some(())
    }

    /// With the arguments in `order`. `None` if they are so already, or if `input` was edited.
    fn redrafted(&self, input: &Written, told: &str, order: &[String]) -> Option<Spec> {
        let names = self.signature.as_ref()?.arguments.iter().map(|it| &it.name);
        names.ne(order).then_some(())?;
        // The link is what tells the site.
        let page = &self.link.as_ref().map_or(told.into(), |link| format!("<{link}>\n\n{told}"));
        let reordered = Drafted::with_arguments_in(order, input.source.clone(), page)?;
        let drafted = Drafted::read(input.source.clone(), page, &[]).ok()?.spec(&[]).input?;
        (drafted.text == input.text).then(|| reordered.spec(&[]))
    }
}
