//! What sentences say of a grid: its border, how often a code occurs, and which cells are free.

use std::collections::BTreeMap;

use super::hearing::Heard;
use super::known::Known;
use super::sheet::{Sheet, Source};
use super::{Claim, Claims, for_all};
use crate::math::{Chain, Expr, listed};
use crate::pattern::pattern;
use crate::styles::Cue;

pub struct Grid<'a> {
    pub known: &'a Known<'a>,
    pub name: &'a str,
    pub height: Expr,
    pub width: Expr,
    /// Each cell's value as a description writes it, and how often the samples have it.
    pub codes: BTreeMap<String, usize>,
}

impl Grid<'_> {
    /// For each code, that all of `cells` have it.
    pub fn alike(&self, cells: &[[Expr; 2]]) -> Vec<String> {
        let cells: Vec<_> = cells.iter().map(|[y, x]| format!("{}[{y}][{x}]", self.name)).collect();
        let all_are = |code| cells.iter().map(|it| format!("{it} = {code}")).collect::<Vec<_>>();
        self.few_codes().map(|code| all_are(code).join("; ")).collect()
    }

    pub fn borders(&self) -> Vec<String> {
        self.few_codes().map(|code| format!("border({}) = {code}", self.name)).collect()
    }

    /// The commonest first.
    pub fn few_codes(&self) -> impl Iterator<Item = &String> {
        let mut codes: Vec<_> = self.codes.iter().collect();
        codes.sort_by_key(|&(_, times)| usize::MAX - times);
        codes.into_iter().take(6).map(|(code, _)| code)
    }
}

impl<'a> Sheet<'a> {
    pub fn grid_of(&self, known: &'a Known<'a>) -> Option<Grid<'a>> {
        let name = &known.value.name;
        let even = || known.seen_range().filter(|(least, most)| least == most && known.is_text());
        let width = known.value.shape.length().or(self.lengths.get(name)).cloned();
        let width = width.or_else(|| even().map(|it| it.0).filter(|it| it.constant() > Some(2)))?;
        let (height, mut codes) = (known.rounds?.clone(), BTreeMap::new());
        let cells: Vec<String> = match known.is_text() && !known.is_array() {
            true => known.seen.concat().chars().map(String::from).collect(),
            false => known.seen.iter().map(|&it| it.into()).collect(),
        };
        cells.into_iter().for_each(|it| *codes.entry(known.cell(it).to_string()).or_default() += 1);
        let has_words =
            known.is_text() && known.is_array() && known.seen.iter().any(|it| it.len() > 1);
        (self.scope.beside(known).len() == 1 && !has_words).then_some(Grid {
            known,
            name,
            height,
            width,
            codes,
        })
    }

    pub fn grid(&self) -> Option<Grid<'a>> {
        self.scope.known.iter().find_map(|known| self.grid_of(known))
    }

    /// Comes before all else, so that "at most 10" is not taken for a bound on a cell.
    pub fn hear_counts(&mut self, binding: &[Heard], others: &[Heard]) {
        let is_grid = |it: &&Known| it.rounds.is_some() && (it.is_array() || it.is_text());
        let [grid] = self.scope.known.iter().filter(is_grid).collect::<Vec<_>>()[..] else {
            return;
        };
        for heard in binding.iter().chain(others.iter().filter(|it| !it.telling.is_empty())) {
            let mut codes = Vec::new();
            for clause in &heard.said.clauses {
                let parts =
                    clause.text.split(", ").map(str::trim).filter(|it| it.chars().count() > 1);
                let claims: Option<Vec<_>> =
                    parts.map(|part| self.counted(heard, part, grid, &mut codes)).collect();
                let claims = claims.map(|it| it.concat()).filter(|it| !it.is_empty());
                if self.add_all(claims, Source::Sentence(heard.index)) {
                    self.explained.insert((heard.index, clause.start));
                } else {
                    codes.clear();
                }
            }
        }
    }

    /// Words with no subject are about the `codes` of those before them.
    fn counted(
        &self,
        heard: &Heard,
        words: &str,
        grid: &Known,
        codes: &mut Vec<Vec<String>>,
    ) -> Claims {
        let (style, skeleton) = (self.evidence.style, &heard.sentence.skeleton);
        let cue = |relation| Some((relation, style.find(Cue::Cells(relation), words)?));
        let (relation, found) = "≥≤=".chars().find_map(cue)?;
        let times = found.name("times").map(|it| it.as_str());
        let number = |words| skeleton.terms(words).next().cloned().or_else(|| style.number(words));
        let count = self.scope.only(&times.map_or(Some(Expr::number(1)), number)?)?;
        if let Some(meaning) = found.name("meaning") {
            let is_worded = times.is_none_or(|it| skeleton.terms(it).next().is_none());
            (is_worded || found.name("unit").or(found.name("unit2")).is_some()).then_some(())?;
            let code = |words: &str| match skeleton.terms(words).next() {
                Some(term) => {
                    self.code(term).filter(|_| words.trim().chars().count() == 1).map(|it| vec![it])
                }
                None => self.codes_for(words),
            };
            *codes =
                pattern!("[과와] ").split(meaning.as_str()).map(code).collect::<Option<_>>()?;
        }
        let times =
            |it: &String| Expr::Call("count".into(), vec![grid.name(), grid.cell(it.clone())]);
        let claim = |alike: &Vec<String>| {
            let total = Expr::total(alike.iter().map(times))?;
            Some(Claim::text(Chain::of(total, relation, count.clone()).to_string()))
        };
        codes.iter().map(claim).collect::<Claims>().filter(|claims| !claims.is_empty())
    }

    pub fn hear_cells(&mut self, heard: &[Heard]) {
        let Some(grid) = self.grid() else { return };
        // 3N rows of 3M cells are a picture of N by M blocks, and only the story tells which.
        let is_scaled =
            |side: &Expr| matches!(side, Expr::Binary('*', by, _) if by.constant().is_some());
        if is_scaled(&grid.height) && is_scaled(&grid.width) && !self.evidence.has_list {
            let told = heard.iter().find(|it| it.index == grid.known.value.sentence);
            told.into_iter().for_each(|it| self.doubt_unless(false, it));
        }
        for heard in heard.iter().filter(|it| it.is_binding || !it.telling.is_empty()) {
            for clause in &heard.said.clauses {
                let claims = self.of_cells(heard, clause.text.trim(), &grid);
                if self.add_all(claims, Source::Sentence(heard.index)) {
                    self.explained.insert((heard.index, clause.start));
                    self.unread.remove(&heard.index).then(|| self.doubt_others(heard));
                }
            }
        }
    }

    /// A phrase within a clause about cells is none. Those of other clauses stay in doubt.
    fn doubt_others(&mut self, heard: &Heard) {
        let is_all = heard.said.phrases.iter().all(|it| self.is_explained(heard, it));
        self.doubt_unless(is_all && heard.said.formulas.is_empty(), heard);
    }

    /// The samples tell which code is meant.
    fn of_cells(&self, heard: &Heard, text: &str, grid: &Grid) -> Claims {
        let style = self.evidence.style;
        if style.says(Cue::Border, text) {
            return Some(vec![Claim::Any(grid.borders())]);
        }
        let cells = if let Some(found) = style.find(Cue::FixedCells, text) {
            let terms: Vec<_> = heard.sentence.skeleton.terms(&found["cells"]).collect();
            let cells = for_all(&terms, |term| match self.scope.only(term)? {
                Expr::Tuple(parts) => Some(vec![<[Expr; 2]>::try_from(parts).ok()?]),
                _ => None,
            })?;
            let has_zero = cells.iter().flatten().any(|it| it.constant() == Some(0));
            let shift = i64::from(has_zero || self.first_index() == Some(0));
            cells.into_iter().map(|cell| cell.map(|it| it.plus(shift))).collect()
        } else {
            let who = style.find(Cue::GivenCell, text)?["who"].to_lowercase();
            let is_theirs = |known: &Known| {
                let told = self.evidence.sentences.get(known.value.sentence);
                told.is_some_and(|it| it.text.to_lowercase().contains(&who))
            };
            let spots = self.spots.iter().filter(|(known, _)| is_theirs(known));
            spots.map(|(_, cell)| cell.clone()).collect::<Vec<_>>()
        };
        (!cells.is_empty()).then(|| vec![Claim::Any(grid.alike(&cells))])
    }

    /// That the goal can be reached from the start, over cells of one code.
    pub fn paths(&self, grid: &Grid) -> Vec<String> {
        let (name, samples) = (grid.name, self.evidence.all_samples.len());
        let pair = |[y, x]: &[Expr; 2]| Expr::Tuple(vec![y.clone(), x.clone()]).to_string();
        let is_single = |code: &String| {
            let count = format!("count({name}, {code}) = 1");
            grid.codes[code] == samples && self.allows(&count)
        };
        let markers: Vec<_> = grid.codes.keys().filter(|it| is_single(it)).cloned().collect();
        let corners = [[1, 1].map(Expr::number), [grid.height.clone(), grid.width.clone()]];
        // Things to fetch lie on the way too.
        let is_wall = |it: &&String| *it == "\"#\"";
        if let Some(start) = markers.last()
            && self.spots.is_empty()
            && (5..=6).contains(&grid.codes.len())
            && grid.codes.keys().any(|it| is_wall(&it))
        {
            let open = Vec::from_iter(
                grid.codes.keys().filter(|it| !is_wall(it) && !markers.contains(it)),
            );
            let goals =
                grid.codes.keys().filter(|it| !is_wall(it) && *it != start && *it != "\".\"");
            let paths =
                goals.map(|goal| format!("path({name}, {start}, {goal}, {})", listed(&open)));
            return vec![paths.collect::<Vec<_>>().join("; ")];
        }
        let ends: Vec<String> = match (&self.spots[..], &markers[..]) {
            ([(_, from), (_, to)], _) => vec![pair(from), pair(to)],
            ([], [_, _]) => markers.clone(),
            ([], []) => corners.iter().map(pair).collect(),
            _ => return Vec::new(),
        };
        let floors = grid.few_codes().filter(|it| !markers.contains(it) && *it != "\"#\"");
        let path = |floor: &String| {
            let path = format!("path({name}, {}, {}, {floor})", ends[0], ends[1]);
            let cells = ends.iter().filter_map(|it| it.strip_prefix('(')?.strip_suffix(')'));
            let free = cells.map(|it| format!("{name}[{}] = {floor}", it.replace(", ", "][")));
            free.chain([path]).collect::<Vec<_>>().join("; ")
        };
        floors.map(path).collect()
    }
}
