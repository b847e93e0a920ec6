//! The conditions of a draft. Each sentence about the input ends as conditions, as unread, or both.

mod accounting;
mod alphabets;
mod apart;
mod cells;
mod choices;
mod coincidences;
mod completion;
mod exemptions;
mod familiar;
mod formulas;
mod geometry;
mod graphs;
mod grid_habits;
mod guess;
mod habits;
mod hearing;
mod hints;
mod kinds;
mod known;
mod legend;
mod line_habits;
mod meanings;
mod nouns;
pub mod numerals;
mod oddities;
mod phrases;
mod places;
mod promises;
mod properties;
mod ranges;
mod relations;
mod safeguards;
mod scope;
mod sheet;
mod spelling;
mod stock;
mod tallies;
mod text_habits;
mod unnamed;
mod vocabulary;

pub use phrases::{Said, rules_used};

use std::collections::BTreeSet;

use hearing::Heard;
use known::Known;
use scope::Scope;
use sheet::{Sheet, Source};

use crate::layout::Seen;
use crate::layout::prose::Group;
use crate::layout::search::Found;
use crate::math::{Chain, Expr};
use crate::page::Section;
use crate::pattern::has_any;
use crate::sentence::Sentence;
use crate::styles::{Cue, Style, Topic};
use crate::{Condition, Draft};

/// What a sentence is taken to claim, in the description's names.
#[derive(Clone, Debug)]
enum Claim {
    Chain(Chain),
    /// At least one of them.
    Either(Vec<Chain>),
    /// The first of these conditions that the samples allow.
    Any(Vec<String>),
    /// Letters that a text may have, besides those of other claims.
    Letters(String, BTreeSet<char>),
    /// A value is a power of this. Which powers is settled once its bounds are known.
    Powers(String, i64),
}

/// What some words claim, or nothing if they were not understood.
type Claims = Option<Vec<Claim>>;

impl Claim {
    fn text(condition: String) -> Self {
        Self::Any(vec![condition])
    }

    /// How often `among` has `value`.
    fn count(among: &Expr, value: Expr, relation: char, times: Expr) -> Self {
        let count = Expr::Call("count".into(), vec![among.clone(), value]);
        Self::text(Chain::of(count, relation, times).to_string())
    }

    /// The lines that would state it, the best first.
    fn options(&self) -> Vec<String> {
        match self {
            Self::Chain(chain) => vec![chain.to_string()],
            Self::Either(it) => {
                vec![it.iter().map(Chain::to_string).collect::<Vec<_>>().join(" or ")]
            }
            Self::Any(options) => options.clone(),
            Self::Letters(..) | Self::Powers(..) => Vec::new(),
        }
    }
}

fn just(condition: String) -> Claims {
    Some(vec![Claim::text(condition)])
}

/// What `read` makes of all `items`, if it makes something of each.
fn for_all<T, U>(items: &[T], read: impl Fn(&T) -> Option<Vec<U>>) -> Option<Vec<U>> {
    Some(items.iter().map(read).collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
}

/// What the conditions are drawn from.
pub struct Evidence<'a> {
    pub found: &'a Found,
    pub seen: &'a Seen<'a>,
    /// Those on which each condition is tried, and those that the whole must accept.
    pub samples: &'a [&'a str],
    pub all_samples: &'a [&'a str],
    pub sentences: &'a [Sentence],
    pub groups: &'a [Group],
    /// The constraints stand in a list beside a drawn format, as on AtCoder, and leave nothing out.
    pub has_list: bool,
    pub style: &'a Style,
}

impl Evidence<'_> {
    /// Fills in the draft's conditions, what was not read, and whether it fits. Returns how many of
    /// the statement's formulas speak against the layout.
    pub fn complete(&self, draft: &mut Draft) -> usize {
        let mut scope = Scope::new(&self.found.layout, self.seen);
        let heard = self.heard(&scope);
        kinds::settle_kinds(&mut scope, &heard);
        nouns::name_all(&mut scope, self);
        let mut sheet = Sheet::new(&scope, self);
        let heard = sheet.hear(heard);
        for (count, other) in &self.found.ties {
            sheet.write(format!("{count} = {other}"), Source::Guess);
        }
        sheet.bound_cells();
        sheet.bound_vertices();
        heard.iter().for_each(|it| sheet.hear_unnamed(it, false));
        sheet.hear_strange_names(&heard);
        sheet.hear_cells(&heard);
        sheet.hear_story_ranges(&heard);
        scope.known.iter().for_each(|known| sheet.complete(known));
        sheet.complete_powers();
        draft.fits = sheet.repair();
        sheet.hear_binary_tree(&heard);
        heard.iter().for_each(|it| sheet.hear_graph(it));
        sheet.hear_implied_graph();
        heard.iter().for_each(|it| sheet.hear_route(it));
        heard.iter().for_each(|it| sheet.hear_stock(it));
        heard.iter().for_each(|it| sheet.hear_tally(it));
        heard.iter().for_each(|it| sheet.account_for(it));
        sheet.lose(self.on_unused_counts().chain(self.on_unused_sizes(&scope)));

        let is_implying =
            |sheet: &Sheet, it: &Heard| !it.is_binding && sheet.lacking_topics(it).next().is_some();
        let is_doubt = |it: &&Heard| {
            let is_likely =
                sheet.lines.iter().any(|(_, source)| *source == Source::Likely(it.index));
            is_likely || sheet.unread.contains(&it.index) || is_implying(&sheet, it)
        };
        sheet.doubts = heard.iter().filter(is_doubt).map(|it| (it.index, it.is_layout)).collect();
        let is_vague = |it: &&Known| {
            !scope.counts_tests(it) && sheet.sources(it).any(|it| it == Source::Guess)
        };
        sheet.vague = scope.known.iter().filter(is_vague).map(|it| it.value.name.clone()).collect();
        sheet.keep_habits();
        draft.fits &= sheet.repair();
        sheet.join_ranges();

        let implying = heard.iter().filter(|it| is_implying(&sheet, it));
        let likely = sheet.lines.iter().filter(|(_, source)| source.is_guess());
        let doubts = implying.map(|it| it.index).chain(likely.filter_map(|it| it.1.sentence()));
        let shown = |index: usize| self.sentences[index].shown();
        let (unread, mut seen) = (&sheet.unread | &doubts.collect(), BTreeSet::new());
        draft.unread = unread.iter().copied().map(shown).collect();
        // A sentence that stands twice may be about two things.
        let guard = |heard: &Heard| {
            let text = shown(heard.index);
            (draft.unread.iter().filter(|it| **it == text).count() == 1).then_some(())?;
            Some((text, sheet.safeguards(heard)?))
        };
        draft.safeguards =
            heard.iter().filter(|it| unread.contains(&it.index)).filter_map(guard).collect();
        draft.unread.retain(|sentence| seen.insert(sentence.clone()));
        let condition = |(text, source): (String, Source)| Condition {
            text,
            sentence: source.sentence().map(shown),
            is_guessed: source.is_guess(),
            may_be_chance: source == Source::Chance,
        };
        draft.conditions = sheet.lines.into_iter().map(condition).collect();
        sheet.misfits
    }

    /// The sentences that tell of "N lines" where a guessed layout has none. Changing such an N
    /// breaks the input, though it keeps its shape.
    fn on_unused_counts(&self) -> impl Iterator<Item = usize> {
        let Found { layout, is_told, .. } = self.found;
        let values = crate::layout::values(&layout.nodes);
        let is_idle = move |count: &Expr| {
            let is_value = |name: &str| values.iter().any(|it| it.name == name);
            count.bare_name().is_some_and(|name| is_value(name) && !layout.counts_with(name))
        };
        let groups =
            self.groups.iter().filter(move |it| !is_told && it.rounds.iter().any(&is_idle));
        groups.flat_map(|it| it.sentences.iter().copied())
    }

    /// The same for a value that is called a size, and sizes nothing.
    fn on_unused_sizes(&self, scope: &Scope) -> Vec<usize> {
        let is_idle = |it: &&Known| {
            let is_size = it.noun.last().is_some_and(|it| has_any(it, "크기|개수"));
            is_size && it.dimensions() == 0 && !it.is_count && !self.found.is_told
        };
        scope.known.iter().filter(is_idle).map(|it| it.value.sentence).collect()
    }

    /// The sentences worth hearing: all about the input, and those elsewhere that make a promise,
    /// name a value or may say what the input is like.
    fn heard(&self, scope: &Scope) -> Vec<Heard<'_>> {
        let is_declared = |name: &str| scope.is_declared(name);
        // USACO's statements give the bounds in the story.
        let mut about_input = self.sentences.iter().filter(|it| it.is_about_input());
        let is_story_bounding =
            about_input.all(|it| it.skeleton.formulas(&it.skeleton.text).count() == 0);
        let bounds = |chain: &Chain| {
            chain.sides.len() > 2 && chain.names().iter().all(|(name, _)| is_declared(name))
        };
        let (style, has_list) = (self.style, self.has_list);
        let mut heard = Vec::new();
        for (index, sentence) in self.sentences.iter().enumerate() {
            let (skeleton, text) = (&sentence.skeleton, &*sentence.skeleton.text);
            let is_story = sentence.section == Section::Story;
            let is_proved = style.proves.is_match(text);
            let is_assured = sentence.section == Section::Output && style.says(Cue::Assures, text);
            let is_promise = (style.promise.is_match(text) || is_assured) && !is_proved;
            let is_aside = is_story_bounding
                && is_story
                && !is_promise
                && !style.says(Cue::Example, text)
                && skeleton.formulas(text).any(bounds);
            let is_about_input = sentence.is_about_input();
            let restates =
                style.restates.is_match(text) && (has_list || sentence.section != Section::Input);
            let is_binding =
                sentence.is_cut || (!restates && (is_about_input || is_aside || is_promise));
            let mentions = |topic| style.says(Cue::Mentions(topic), text);
            let telling = match style.premise.find(text) {
                _ if has_list || !is_story || is_proved => "",
                _ if [Topic::Distinct, Topic::Other].into_iter().any(mentions) => text,
                Some(premise) => premise.as_str(),
                None if style.supposes.is_match(text) => "",
                None => text,
            };
            let may_help = restates || (is_story && style.story.is_match(text));
            if is_binding || may_help || !telling.is_empty() {
                heard.push(Heard {
                    index,
                    sentence,
                    text,
                    said: Said::new(skeleton, style, &is_declared, &mut |_, _| {}),
                    is_layout: self.groups.iter().any(|it| it.sentences.contains(&index)),
                    is_binding,
                    is_aside,
                    telling,
                });
            }
        }
        heard
    }
}
