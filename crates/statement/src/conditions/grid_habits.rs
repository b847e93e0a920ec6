//! What the grids of all samples have in common.

use super::cells::Grid;
use super::known::Known;
use super::sheet::{Sheet, Source};
use crate::math::Expr;
use crate::pattern::has_any;
use crate::styles::Topic;

/// With more values than this, cells hold amounts and not codes.
const MOST_CODES: usize = 8;

impl Sheet<'_> {
    pub fn keep_grid_habits(&mut self, grid: &Grid) {
        self.keep_border(grid);
        self.keep_arrows_inside(grid);
        self.keep_markers(grid);
        self.keep_free_cells(grid);
        self.keep_symmetry(grid);
    }

    fn keep_border(&mut self, grid: &Grid) {
        let cells: usize = grid.codes.values().sum();
        let is_hinted = self.hinted(Topic::Border).is_some();
        if self.has_line("border(") || grid.codes.len() < 2 || cells < 16 {
            return;
        }
        // A few things in the middle of an empty board leave its border empty too.
        let is_wall = |code: &String| grid.codes[code] * 4 < cells * 3 || is_hinted;
        let is_walled = grid.few_codes().next().is_some_and(is_wall);
        let source = if is_walled { Source::Guess } else { Source::Chance };
        if !self.guess(grid.borders(), source) && self.is_backed(grid.known, Topic::Border) {
            for code in grid.few_codes() {
                self.guess([format!("border({}) != {code}", grid.name)], Source::Guess);
            }
        }
    }

    fn keep_arrows_inside(&mut self, Grid { known, name, height, width, codes }: &Grid) {
        if !self.is_backed(known, Topic::Inside) {
            return;
        }
        let sides = [
            ("[1][j]".to_owned(), "UN^"),
            (format!("[{height}][j]"), "DSv"),
            ("[i][1]".to_owned(), "LW<"),
            (format!("[i][{width}]"), "RE>"),
        ];
        let outward = |(side, arrows): (String, &str)| {
            let arrow = codes.keys().find(|code| code.contains(|it| arrows.contains(it)))?;
            Some(format!("{name}{side} != {arrow}"))
        };
        let all: Option<Vec<_>> = sides.into_iter().map(outward).collect();
        self.guess(Vec::from_iter(all.map(|it| it.join("; "))), Source::Guess);
    }

    fn keep_markers(&mut self, grid: &Grid) {
        let Grid { known, name, height, .. } = grid;
        let of_each_test =
            self.scope.known.iter().find(|it| it.is_in_tests && it.dimensions() == 0);
        let tests = of_each_test.filter(|_| known.is_in_tests).map(|it| it.seen.len());
        let samples = tests.unwrap_or(self.evidence.all_samples.len()).max(1);
        // Rows that follow a pattern of several parts are labels, and no board.
        let is_label =
            |line: &str| line.starts_with(&format!("{name} matches ")) && line.contains('|');
        let is_signed =
            |line: &str| known.is_in(line) && line.starts_with('-') && !line.starts_with("-1 ");
        let has_mark = !self.lines.iter().any(|(line, _)| is_signed(line));
        let is_coded = grid.codes.len() <= MOST_CODES
            && has_mark
            && !self.lines.iter().any(|(line, _)| is_label(line))
            && self.letters.get(*name).is_none_or(|(stated, _)| stated.len() <= MOST_CODES)
            && self.ceilings.get(*name).is_none_or(|&most| most <= MOST_CODES as i64 + 1);
        // "There is at least one tile."
        if !is_coded && self.explains_zero(known) && self.is_backed(known, Topic::Occurs) {
            self.guess([format!("max({name}) > 0")], Source::Chance);
        }
        let counts = grid
            .codes
            .iter()
            .map(|(code, times)| format!("count({name}, {code}) = {}", times / samples));
        // The pieces of a puzzle are the same however it is mixed.
        if samples > 1
            && (3..=MOST_CODES).contains(&grid.codes.len())
            && height.constant().is_some()
            && self.guess([counts.collect::<Vec<_>>().join("; ")], Source::Guess)
        {
            return;
        }
        let has_floor = grid.codes.values().any(|&it| it >= 3 * samples);
        let is_doubted = self.is_backed(known, Topic::Occurs)
            || (self.is_backed(known, Topic::Alike) && grid.codes.len() <= 3)
            || self.has_vague_count()
            || self.lines.iter().any(|(it, source)| it.starts_with("border(") && source.is_guess());
        for (code, &times) in
            grid.codes.iter().filter(|(code, _)| is_coded || (has_mark && *code == "-1"))
        {
            let (count, each) = (format!("count({name}, {code})"), times / samples);
            let is_stated = self.has_line(&count);
            let is_special = code.contains(char::is_uppercase) || code == "-1";
            let is_marker = has_floor
                && !["0", "\"0\"", "\".\""].contains(&&**code)
                && (grid.codes.len() > 2 || is_special)
                && (each == 1 || (each <= 3 && (samples > 1 || (is_special && is_doubted))));
            let source = if samples > 1 || (is_special && each == 1) {
                Source::Guess
            } else {
                Source::Chance
            };
            if is_marker && (is_stated || self.guess([format!("{count} = {each}")], source)) {
                let stacked = |margin| {
                    format!(
                        "some i: {margin} < i < {height}-{margin} and {name}[i][1] = {code} and {name}[i+1][1] = {code}"
                    )
                };
                if each == 2 {
                    self.guess([2, 0].map(stacked), source);
                }
            } else if !is_stated && is_doubted && is_coded && grid.codes.len() <= 4 {
                self.guess([format!("{count} >= 1")], Source::Chance);
            }
        }
    }

    fn keep_free_cells(&mut self, grid: &Grid) {
        let known = grid.known;
        if self.is_backed(known, Topic::Route) && !self.keeps(Topic::Route, known) {
            self.add_last(self.routes(), Source::Guess);
        }
        if self.has_line(&format!("{}[", grid.name)) || grid.codes.len() > MOST_CODES + 2 {
            return;
        }
        for (spot, cell) in self.spots.clone() {
            if let Some(source) = self
                .standing(spot, Topic::Cell)
                .or(self.is_backed(known, Topic::Route).then_some(Source::Guess))
                // Hardly anybody starts inside a wall.
                .or((spot.dimensions() == 0).then_some(Source::Chance))
                .filter(|&it| grid.codes.len() <= 3 || it == Source::Guess)
            {
                self.guess(grid.alike(&[cell]), source);
            } else if spot.dimensions() == 0 && grid.codes.contains_key("\"#\"") {
                let [y, x] = cell;
                self.guess([format!("{}[{y}][{x}] != \"#\"", grid.name)], Source::Chance);
            }
        }
        for cell in self.cells_in_doubt(known) {
            self.guess(grid.alike(&[cell]), Source::Chance);
        }
        if !self.spots.is_empty() || !self.is_backed(known, Topic::Corner) {
            return;
        }
        let doubts = self.doubts_on(known).into_iter();
        let words: String = doubts.map(|it| &*self.evidence.sentences[it].text).collect();
        let (first, height, width) =
            (|| Expr::number(1), || grid.height.clone(), || grid.width.clone());
        let corners = [
            ([first(), first()], "시작|출발|왼쪽 위|왼쪽 윗|start|top left|top-left|upper left"),
            ([height(), width()], "도착|오른쪽 아|goal|bottom right|bottom-right|lower right"),
            ([height(), first()], "왼쪽 아|bottom left|bottom-left|lower left"),
            ([first(), width()], "오른쪽 위|오른쪽 윗|top right|top-right|upper right"),
        ];
        for (corner, _) in corners.into_iter().filter(|(_, names)| has_any(&words, names)) {
            self.guess(grid.alike(&[corner]), Source::Guess);
        }
    }

    /// The `(1, 1)` and `(N, M)` of the unread sentences about the input.
    fn cells_in_doubt(&self, known: &Known) -> Vec<[Expr; 2]> {
        let sentences = self.doubts_on(known).into_iter().map(|it| &self.evidence.sentences[it]);
        let terms = sentences
            .filter(|it| it.is_about_input())
            .flat_map(|it| it.skeleton.terms(&it.skeleton.text));
        let shift = i64::from(self.first_index() == Some(0));
        let cell = |term| match self.scope.only(term)? {
            Expr::Tuple(parts) => Some(<[Expr; 2]>::try_from(parts).ok()?.map(|it| it.plus(shift))),
            _ => None,
        };
        terms.filter_map(cell).collect()
    }

    /// A square table stays symmetric, with its diagonal at one value and the rest not.
    fn keep_symmetry(&mut self, grid: &Grid) {
        let Grid { known, name, .. } = grid;
        let Some(first) = known.seen.first().filter(|_| grid.height == grid.width) else { return };
        let corner = match known.is_text() {
            true => Expr::Literal(first.chars().take(1).collect()),
            false => Expr::Number((*first).into()),
        };
        let is_table = grid.codes.len() > 3 || self.hinted(Topic::Vertices).is_some();
        let source = if is_table { Source::Guess } else { Source::Chance };
        let is_symmetric =
            grid.codes.len() > 1 && self.guess([format!("{name}[i][j] = {name}[j][i]")], source);
        // A table of wins and losses.
        let is_opposed = !is_symmetric
            && !known.is_text()
            && self.is_open(known)
            && self.guess([format!("{name}[i][j] + {name}[j][i] = 2*{corner}")], Source::Chance);
        let is_telling = known.seen.len() >= 25 && self.is_doubted(known);
        if (is_symmetric || is_opposed || is_telling || (is_table && corner.constant() == Some(0)))
            && !self.has_line(&format!("{name}[i][i] = 0; "))
            && self.guess([format!("{name}[i][i] = {corner}")], source)
            && self.is_open(known)
        {
            self.guess([format!("i = j or {name}[i][j] != {corner}")], Source::Chance);
        }
    }
}
