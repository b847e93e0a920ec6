//! What an input can keep to, so as to keep to an unread sentence whatever that is about. Often the
//! condition is plain and only its subject is not, and then all its readings together will do.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::hearing::Heard;
use super::known::Known;
use super::phrases::{Clause, Phrase};
use super::sheet::{Sheet, Source};
use super::{Claim, guess};
use crate::Safeguard;
use crate::math::Expr;
use crate::styles::{Cue, Meaning, Topic};

type Safeguards = Option<Vec<Safeguard>>;

fn keeps_apart(phrase: &Phrase) -> bool {
    matches!(phrase.meaning, Meaning::Distinct | Meaning::Graph("simple" | "loopless"))
}

impl Sheet<'_> {
    /// `None` if the sentence may say anything.
    pub fn safeguards(&self, heard: &Heard) -> Safeguards {
        (!self.lost.contains(&heard.index)).then_some(())?;
        let own = self.lines.iter().filter(|(_, source)| source.sentence() == Some(heard.index));
        let mut all = Vec::from_iter(own.map(|(line, _)| Safeguard::Condition(line.clone())));
        let lacking = LazyCell::new(|| self.lacking_in_clauses(heard));
        for clause in &heard.said.clauses {
            all.extend(match heard.is_binding {
                true => self.against_clause(heard, clause)?,
                false => self.against_story(heard, clause, lacking.as_deref()?)?,
            });
        }
        Some(all)
    }

    fn phrases_of<'h>(&self, heard: &'h Heard, clause: &Clause) -> Vec<&'h Phrase> {
        let is_in =
            |it: &&Phrase| heard.said.clause_of(it).is_some_and(|it| it.start == clause.start);
        heard.said.phrases.iter().filter(is_in).filter(|it| it.meaning != Meaning::Text).collect()
    }

    fn is_loose(&self, heard: &Heard, phrase: &Phrase) -> bool {
        self.loose.contains(&(heard.index, phrase.place.start))
    }

    fn against_clause(&self, heard: &Heard, clause: &Clause) -> Safeguards {
        let phrases = self.phrases_of(heard, clause);
        let is_accounted_for = self.accounts_for_clause(heard, clause);
        if is_accounted_for && !phrases.iter().any(|it| self.is_loose(heard, it)) {
            return Some(Vec::new());
        }
        if phrases.iter().all(|it| keeps_apart(it)) && self.only_differs(heard, clause) {
            return Some(vec![Safeguard::NoNewRepeat]);
        }
        if phrases.is_empty()
            && let Some(all) = self.against_wording(heard, clause)
        {
            return Some(all);
        }
        let is_giving = is_accounted_for && self.gives_a_line(heard, clause);
        let has_claim = !phrases.is_empty() || clause.after_claim.is_some();
        (is_giving || (has_claim && self.has_only_familiar_words(heard, clause))).then_some(())?;
        (!self.fixes_a_place(heard, clause)).then_some(())?;
        let (letters, others): (Vec<_>, Vec<_>) = phrases.into_iter().partition(|it| {
            matches!(it.meaning, Meaning::Letters(_)) && self.scope.known.iter().any(Known::is_text)
        });
        let mut all = self.against_letters(&letters)?;
        for phrase in others {
            all.extend(self.against_phrase(heard, phrase)?);
        }
        Some(all)
    }

    /// `None` if one of them is told of by no single clause.
    fn lacking_in_clauses(&self, heard: &Heard) -> Option<Vec<Topic>> {
        let style = self.evidence.style;
        let lacking = Vec::from_iter(self.lacking_topics(heard));
        let is_in_some = |topic: &Topic| {
            heard.said.clauses.iter().any(|it| style.topics_of(&it.text).any(|it| it == *topic))
        };
        lacking.iter().all(is_in_some).then_some(lacking)
    }

    /// A sentence of the story is in doubt only for the properties that it tells of.
    fn against_story(&self, heard: &Heard, clause: &Clause, lacking: &[Topic]) -> Safeguards {
        let style = self.evidence.style;
        let topics =
            Vec::from_iter(style.topics_of(&clause.text).filter(|it| lacking.contains(it)));
        // "No lamp stands on the road, and no two in one place."
        if topics.is_empty() && !lacking.is_empty() && style.says(Cue::Negates, &clause.text) {
            return None;
        }
        let is_loose = self.phrases_of(heard, clause).iter().any(|it| self.is_loose(heard, it));
        let mut all = if is_loose { self.against_clause(heard, clause)? } else { Vec::new() };
        for topic in topics {
            all.extend(match topic {
                Topic::Distinct if self.may_only_differ(heard, clause) => {
                    vec![Safeguard::NoNewRepeat]
                }
                Topic::Tree => self.against_graph("tree")?,
                Topic::Connected => self.against_graph("connected")?,
                _ => self.against_clause(heard, clause)?,
            });
        }
        Some(all)
    }

    /// The clauses that have no phrase, and are about a grid's corners, two values of a line, or
    /// the forms of a line.
    fn against_wording(&self, heard: &Heard, clause: &Clause) -> Safeguards {
        let (style, text) = (self.evidence.style, clause.text.trim());
        let mut relations = ["<=", "<", ">"].into_iter();
        let options = if style.says(Cue::OfAnEnd, text) {
            self.codes_at_ends()
        } else if let Some(relation) = relations.find(|it| style.says(Cue::Relates(it), text)) {
            self.has_given_nouns(heard, clause, relation).then(|| self.pairs_in(relation))?
        } else {
            style.says(Cue::SomeFormOccurs, text).then_some(())?;
            // Whichever form is meant, and whether or not the samples have them all.
            let forms = self.each_form_occurs().into_iter().map(Safeguard::Condition);
            return Some(forms.collect::<Vec<_>>()).filter(|it| !it.is_empty());
        };
        let kept = options.into_iter().filter(|it| self.allows(it)).map(Safeguard::Condition);
        Some(kept.collect::<Vec<_>>()).filter(|it| !it.is_empty())
    }

    /// That each code is, and that it is not, at each corner and each cell that the input names.
    fn codes_at_ends(&self) -> Vec<String> {
        let Some(grid) = self.grid().filter(|it| it.few_codes().count() == it.codes.len()) else {
            return Vec::new();
        };
        let ends = |size: &Expr| [Expr::number(1), size.clone()];
        let corners = ends(&grid.height).map(|y| ends(&grid.width).map(|x| [y.clone(), x]));
        let cells = corners.concat().into_iter().chain(self.spots.iter().map(|it| it.1.clone()));
        let claims = |[y, x]: [Expr; 2]| {
            let cell = format!("{}[{y}][{x}]", grid.name);
            let only = grid.few_codes().map(|code| format!("{cell} = {code}"));
            Vec::from_iter(only.chain(grid.few_codes().map(|code| format!("{cell} != {code}"))))
        };
        cells.flat_map(claims).collect()
    }

    fn pairs_in(&self, relation: &str) -> Vec<String> {
        let numbers = || self.scope.known.iter().filter(|it| !it.is_text());
        let with_others = |a: &Known| {
            let others = numbers().filter(|b| b.value != a.value);
            Vec::from_iter(others.map(|b| format!("{} {relation} {}", a.name(), b.name())))
        };
        numbers().flat_map(with_others).collect()
    }

    /// The numbers may be counts of the things themselves, as apples in boxes or the sides of a field.
    fn totals_within(&self, bound: u64) -> Vec<Safeguard> {
        let totals = |line: &[Known]| {
            let names =
                Vec::from_iter(line.iter().filter(|it| it.is_whole_number()).map(Known::name));
            let areas = names.windows(2).map(|it| Expr::binary('*', it[0].clone(), it[1].clone()));
            let terms =
                names.iter().cloned().chain(areas).chain(Expr::total(names.iter().cloned()));
            let is_listed = line.iter().any(|it| it.dimensions() > 0);
            let within = |term| {
                if is_listed {
                    format!("sum({term}) <= {bound}")
                } else {
                    format!("{term} <= {bound}")
                }
            };
            Vec::from_iter(terms.map(within))
        };
        let all =
            BTreeSet::from_iter(self.scope.known.chunk_by(|a, b| a.row == b.row).flat_map(totals));
        all.into_iter().filter(|it| self.allows(it)).map(Safeguard::Condition).collect()
    }

    fn against_phrase(&self, heard: &Heard, phrase: &Phrase) -> Safeguards {
        let bound = phrase.terms.last().and_then(Expr::constant).and_then(|it| it.try_into().ok());
        let said = heard.said.text();
        let counts = self.evidence.style.says(Cue::CountsThings, &said[phrase.place.start..]);
        let is_ceiling = matches!(phrase.meaning, Meaning::Compared("≤" | "<"));
        // Without a text, lengths are worked out from numbers, as a time is from its minutes and seconds.
        let is_a_total = phrase.measure == Meaning::SumOf
            || (phrase.measure == Meaning::SumOfLengths
                && !self.scope.known.iter().any(Known::is_text));
        match phrase.meaning {
            _ if keeps_apart(phrase) => {
                let is_given = phrase.measure == Meaning::Nothing
                    && !self.has_a_derived_subject(heard, phrase);
                is_given.then(|| vec![Safeguard::NoNewRepeat])
            }
            Meaning::Graph(property) => self.against_graph(property),
            _ if phrase.stands_alone() => Some(Vec::new()),
            _ if !phrase.subjects.is_empty() => {
                let claims = self.scope.phrase(phrase, &self.scope.each(&phrase.subjects)?)?;
                claims.iter().map(|it| self.first_allowed(it)).collect()
            }
            _ if is_a_total => is_ceiling.then_some(vec![Safeguard::Total(bound?)]),
            Meaning::Compared(_) if counts => {
                let things = is_ceiling.then_some(Safeguard::Things(bound?))?;
                let readings = self.readings(heard, phrase).into_iter().flatten();
                Some(readings.chain(self.totals_within(bound?)).chain([things]).collect())
            }
            _ => self.readings(heard, phrase),
        }
    }

    /// The phrase, said of each value of which the samples allow that.
    fn readings(&self, heard: &Heard, phrase: &Phrase) -> Safeguards {
        let has_length = self.given_words(heard).contains(self.evidence.style.length_word);
        let may_be =
            |it: &&Known| it.is_text() || phrase.measure != Meaning::LengthOf || has_length;
        let of = |known: &Known| {
            let claims = self.scope.phrase(phrase, &[known.name()])?;
            claims.iter().map(|it| self.first_allowed(it)).collect::<Safeguards>()
        };
        let read = self.scope.known.iter().filter(may_be).map(|it| (it, of(it)));
        let (fitting, others): (Vec<_>, Vec<_>) = read.partition(|(_, kept)| kept.is_some());
        // Where only values with bounds of their own fit, it is about a part of one that does not.
        let lacks_bounds = |(it, _): &(&Known, _)| !self.named.contains(&it.value.name);
        let is_found = fitting.iter().any(lacks_bounds) || !others.iter().any(lacks_bounds);
        (is_found && !fitting.is_empty())
            .then(|| fitting.into_iter().filter_map(|(_, kept)| kept).flatten().collect())
    }

    fn first_allowed(&self, claim: &Claim) -> Option<Safeguard> {
        let options = match claim {
            Claim::Letters(name, letters) => {
                vec![format!("{name} matches {}*", guess::class(letters))]
            }
            _ => claim.options(),
        };
        options.into_iter().find(|it| self.allows(it)).map(Safeguard::Condition)
    }

    /// A text whose samples have other letters than those named keeps to its own.
    fn against_letters(&self, phrases: &[&Phrase]) -> Safeguards {
        let mut all = Vec::new();
        for text in self.scope.known.iter().filter(|it| it.is_text() && !phrases.is_empty()) {
            let (mut named, mut own) = (BTreeSet::from([' ']), text.seen_letters());
            for phrase in phrases {
                let [Claim::Letters(_, letters)] = &self.scope.phrase(phrase, &[text.name()])?[..]
                else {
                    return None;
                };
                named.extend(letters);
            }
            let is_told = |it: &(_, Source)| !it.1.is_guess();
            if named.is_superset(&own) {
                own.extend(named.into_iter().filter(|it| *it != ' '));
            } else if self.letters.get(&text.value.name).is_some_and(is_told) {
                continue;
            }
            all.push(self.first_allowed(&Claim::Letters(text.value.name.clone(), own))?);
        }
        Some(all)
    }

    fn against_graph(&self, property: &str) -> Safeguards {
        let is_it = |line: &&String| line.starts_with(&format!("{property}("));
        let kept = self.lines.iter().map(|(line, _)| line).find(is_it)?;
        Some(vec![Safeguard::Condition(kept.clone())])
    }
}
