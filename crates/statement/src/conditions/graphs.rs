//! The properties of a graph, which need its vertices' bounds in place.

use super::Claim;
use super::hearing::Heard;
use super::known::Known;
use super::properties::is_one_fewer;
use super::sheet::{Sheet, Source};
use super::unnamed::nearest;
use crate::math::Expr;
use crate::page::Section;
use crate::pattern::{has_any, pattern};
use crate::styles::{Cue, Meaning, Topic};

impl<'a> Sheet<'a> {
    /// The ways to say that edges have a property, the likeliest first.
    fn graph(&self, property: &str, ends: [&Known; 2]) -> Vec<String> {
        let [u, v] = ends.map(Known::name);
        let (plain, is_directed) = (format!("{property}({u}, {v})"), self.waives(Topic::Symmetric));
        let one_way = format!("{u} != {v}; distinct(({u}, {v}))");
        match property {
            "loopless" => vec![format!("{u} != {v}")],
            "simple" if is_directed => vec![one_way],
            "simple" => vec![plain, one_way],
            "connected" if is_directed => vec![format!("reachable({u}, {v})"), plain],
            "dag" if !is_directed && self.is_said("양방향|무방향|undirected") => {
                vec![format!("forest({u}, {v})"), plain]
            }
            _ => vec![plain],
        }
    }

    /// The ends of the edges, if they lie among as many vertices as the input gives.
    fn ends(&self) -> Option<[&'a Known<'a>; 2]> {
        let ends = self
            .scope
            .edges(false)
            .filter(|[u, _]| !self.is_row_of_cell(u) && !self.is_binary(u))?;
        let sizes = self.scope.sizes_for(ends[0]);
        sizes.iter().any(|size| ends.iter().all(|end| self.is_within(end, size))).then_some(ends)
    }

    pub fn is_binary(&self, known: &Known) -> bool {
        self.lines.iter().any(|(line, _)| line.contains("binary_tree(") && known.is_in(line))
    }

    pub fn hear_graph(&mut self, heard: &Heard) {
        for phrase in &heard.said.phrases {
            if let Meaning::Graph(property) = phrase.meaning
                && !self.has_line("tree(")
            {
                // A story may have legs or ways where the input has no graph.
                let ends = self
                    .scope
                    .edges(property == "tree")
                    .filter(|_| heard.is_binding || self.ends().is_some());
                let mut options = ends.map_or(Vec::new(), |ends| self.graph(property, ends));
                // One road "between" two towns is one in all, whichever way it runs.
                if let (Some([u, v]), "simple", true) =
                    (ends, property, heard.text.contains("사이를 잇는"))
                {
                    options.insert(0, format!("simple({}, {})", u.name(), v.name()));
                }
                let is_added = self.add_last(options, Source::Sentence(heard.index));
                self.doubt_unless(is_added, heard);
            }
        }
    }

    /// Lines of a node, its left child and its right child.
    pub fn hear_binary_tree(&mut self, heard: &[Heard]) {
        let tells =
            |it: &&Heard| it.is_layout && has_any(&it.sentence.text, "왼쪽 자식|left child");
        let Some(told) = heard.iter().find(tells) else { return };
        let line = nearest(self.scope, told.index);
        let [node, left, right] = line[..] else { return };
        let [a, b, c] = [node, left, right].map(Known::name);
        let (size, marks) =
            (node.rounds.map(Expr::to_string).unwrap_or_default(), ["-1", "0", "."]);
        let Some(mark) = marks.into_iter().find(|it| left.seen.contains(it)) else { return };
        let (own, first) = match node.is_text() {
            true => (
                format!(
                    r#"{a} matches [A-Z]; {b} matches [A-Z.]; {c} matches [A-Z.]; {a}[1] = "A""#
                ),
                r#""A""#,
            ),
            false => (format!("permutation({a}); {mark} <= {b}, {c} <= {size}"), "1"),
        };
        let tree = format!("{own}; binary_tree({a}, {b}, {c}, {}", left.cell(mark.into()));
        let is_firm = |text: &str| has_any(text, "항상|always|루트는|루트 노드는|root is");
        let is_root_told = self.on_root(first.trim_matches('"')).any(is_firm);
        let rooted = is_root_told.then(|| format!("{tree}, {first})"));
        let mut options = rooted.into_iter().chain([format!("{tree})")]);
        if let Some(condition) = options.find(|it| self.allows(it)) {
            self.lines.retain(|(it, from)| {
                !(from.is_guess() && line.iter().any(|known| known.is_in(it)))
            });
            self.write(condition, Source::Sentence(told.index));
            let in_order = match node.is_text() {
                true => format!("strictly_increasing({a})"),
                false => format!("{a}[i] = i"),
            };
            if !is_root_told && !node.is_text() {
                self.guess([format!("{b} != 1; {c} != 1")], Source::Chance);
            }
            if has_any(&told.sentence.text, "번 노드부터|번부터|순서대로|차례|in order")
            {
                let is_sure = told.sentence.text.contains("부터");
                self.guess([in_order], if is_sure { Source::Guess } else { Source::Chance });
            }
            let kinds = "완전 이진|완전이진|포화|탐색 트리|검색 트리|균형|complete|perfect|search tree|balanced";
            let is_special = |it: &&Heard| has_any(&it.sentence.text, kinds);
            for special in heard.iter().filter(is_special) {
                self.doubt_unless(false, special);
            }
            self.placed.extend(line.iter().map(|it| it.value.name.clone()));
        }
    }

    /// The edges of a tree form one, and those of an ordering have no cycle.
    pub fn hear_implied_graph(&mut self) {
        let scope = self.scope;
        for known in scope.known.iter().filter(|it| it.dimensions() == 1 && it.is_whole_number()) {
            let marks = ["-1", "0"].into_iter().filter(|it| known.seen.contains(it)).take(1);
            let rooted = |mark| {
                ["", ", 0"].map(|first| format!("rooted({}, {mark}{first})", known.value.name))
            };
            // Other numbers with one -1 among them seldom make a tree.
            let is_likely = known.seen.contains(&"-1") && known.seen.len() >= 5;
            let told = self.told(known, Topic::Parent).map(Source::Sentence);
            if let Some(source) = told
                .or(is_likely.then_some(Source::Guess))
                .filter(|_| scope.beside(known).len() == 1)
            {
                self.replace_guesses(known, marks.flat_map(rooted).collect(), source);
            }
        }
        let Some(ends @ [u, v]) = self.ends().filter(|_| !self.evidence.has_list) else { return };
        if let Some(sentence) = self.hinted(Topic::Tree).filter(|_| !self.has_line("tree(")) {
            let options = scope.edges(true).map_or(Vec::new(), |ends| self.graph("tree", ends));
            self.add_last(options, Source::Sentence(sentence));
        }
        if let Some(sentence) = self.told(u, Topic::Parent) {
            let children = [v, u].map(|it| format!("distinct({})", it.value.name));
            if self.has_line("tree(")
                || self.add_last(self.graph("forest", ends), Source::Sentence(sentence))
            {
                self.add_last(children.into(), Source::Sentence(sentence));
                self.keep_root(ends);
            }
        } else if let Some(sentence) = self.told(u, Topic::Acyclic)
            && !self.waives(Topic::Acyclic)
            && !self.keeps(Topic::Acyclic, u)
        {
            self.add_last(self.graph("dag", ends), Source::Sentence(sentence));
        }
    }

    /// The sentences that have the word "root", and this vertex.
    fn on_root(&self, vertex: &str) -> impl Iterator<Item = &str> {
        let texts = self.evidence.sentences.iter().map(|it| &*it.text);
        texts.filter(move |it| has_any(it, "루트|root") && it.contains(vertex))
    }

    /// The first vertex is nobody's child, where a sentence calls it the root.
    fn keep_root(&mut self, ends: [&Known; 2]) {
        let first = if ends.iter().any(|it| it.seen.contains(&"0")) { "0" } else { "1" };
        let is_child = |it: &&Known| self.has_line(&format!("distinct({})", it.name()));
        let child = ends.into_iter().rfind(is_child);
        if let Some(child) = child.filter(|_| self.on_root(first).next().is_some()) {
            self.guess([format!("{} != {first}", child.name())], Source::Guess);
        }
    }

    /// Puts a condition that bounds `known` by itself in place of the guesses on it.
    fn replace_guesses(&mut self, known: &Known, options: Vec<String>, source: Source) {
        if let Some(condition) = options.into_iter().find(|it| self.allows(it)) {
            self.lines.retain(|(line, from)| !(from.is_guess() && known.is_in(line)));
            self.write(condition, source);
        }
    }

    /// That the goal can be reached from the start, in the graph or else in the grid.
    pub fn routes(&self) -> Vec<String> {
        let Some([u, v]) = self.ends() else {
            return self.grid().map_or(Vec::new(), |grid| self.paths(&grid));
        };
        let is_stop = |it: &&Known| it.dimensions() == 0 && it.row > u.row && !it.is_count;
        let stops: Vec<_> = self.scope.known.iter().filter(is_stop).map(Known::name).collect();
        let stops = match (&stops[..], self.scope.sizes_for(u).first()) {
            ([from, to], _) => format!("{from}, {to}"),
            ([], Some(size)) => format!("1, {}", size.name()),
            _ => return Vec::new(),
        };
        ["reachable", "connected"]
            .map(|it| format!("{it}({}, {}, {stops})", u.name(), v.name()))
            .into()
    }

    pub fn hear_route(&mut self, heard: &Heard) {
        for clause in heard.said.clauses.iter().filter(|_| heard.is_binding) {
            if self.evidence.style.says(Cue::Route, clause.text.trim())
                && self.add_last(self.routes(), Source::Sentence(heard.index))
            {
                self.explained.insert((heard.index, clause.start));
            }
        }
    }

    /// A graph without cycles that is in doubt may have to lead from the first vertex, or to the last.
    fn keep_ends_of_flow(&mut self, [u, v]: [&Known; 2]) {
        if !self.has_line("dag(") || !self.waives(Topic::Symmetric) || self.doubts_on(u).is_empty()
        {
            return;
        }
        let (sizes, u, v) = (self.scope.sizes_for(u), u.name(), v.name());
        let sinks = sizes.iter().map(|it| format!("reachable({v}, {u}, {})", it.name()));
        self.add_last(sinks.chain([format!("reachable({u}, {v}, 1)")]).collect(), Source::Chance);
    }

    /// A later list that is laid out as the tree's edges are is a tree too.
    fn keep_later_trees(&mut self) {
        let scope = self.scope;
        let Some([first, _]) = scope.edges(true).filter(|_| self.has_line("tree(")) else { return };
        for later in scope.known.iter().filter(|it| it.row > first.row && is_one_fewer(it.rounds)) {
            let line = scope.beside(later);
            if let [u, v, ..] = line[..]
                && u.value == later.value
                && line.len() == scope.beside(first).len()
            {
                self.add_last(self.graph("tree", [u, v]), Source::Guess);
            }
        }
    }

    /// Keeps the graph as plain as it is in the samples, where the statement may ask for that.
    pub fn keep_graph_habits(&mut self) {
        self.keep_plain_graph();
        self.keep_later_trees();
    }

    fn keep_plain_graph(&mut self) {
        let Some(ends @ [u, v]) = self.ends().filter(|_| !self.has_line("tree(")) else { return };
        let may_be_tree = self.scope.edges(true).is_some_and(|it| it[0].value == u.value);
        let is_doubted = !self.doubts_on(u).is_empty() || !self.vague.is_empty();
        if may_be_tree && self.add_last(self.graph("tree", ends), Source::Guess) {
            return;
        }
        // Where no sentence bounds the number of edges, it may well follow from that of the vertices.
        if u.rounds.is_some_and(|it| self.vague.contains(&it.to_string())) && u.seen.len() > 4 {
            self.add_last(self.graph("tree", ends), Source::Chance);
        }
        let is_graph = self.hinted(Topic::Vertices).is_some()
            || self.is_backed(u, Topic::Acyclic)
            || self.evidence.sentences.is_empty();
        let is_ordered = self.hinted(Topic::Acyclic).is_some() && !self.waives(Topic::Acyclic);
        // Only without repeats is the number of pairs a bound on the edges.
        let is_pairwise = |(line, _): &(String, Source)| {
            u.rounds.and_then(|it| self.scope.of(it)).is_some_and(|it| it.is_in(line))
                && pattern!(r"\w\*\(\w-1\)").is_match(line)
        };
        let is_pairwise = self.lines.iter().any(is_pairwise);
        let is_thin = matches!(u.rounds, Some(Expr::Binary('-', ..)));
        let mut story = self.evidence.sentences.iter().filter(|it| it.section == Section::Story);
        let is_joined = self.is_backed(u, Topic::Route)
            || story.any(|it| {
                self.evidence.style.says(Cue::Tells(Topic::Connected), &it.skeleton.text)
            });
        for (property, topic, is_tried, is_backed) in [
            ("forest", Topic::Acyclic, is_thin && is_doubted, true),
            ("dag", Topic::Acyclic, is_ordered && is_doubted, false),
            (
                "simple",
                Topic::Simple,
                (is_doubted || is_pairwise || self.has_line("distinct(("))
                    && !self.plainly_waives(Topic::Distinct),
                self.is_backed(u, Topic::Distinct),
            ),
            ("connected", Topic::Connected, is_joined || (is_doubted && !is_ordered), is_joined),
        ] {
            let source =
                if is_backed || self.is_backed(u, topic) { Source::Guess } else { Source::Chance };
            let is_kept = if topic == Topic::Simple {
                self.has_line("simple(")
            } else {
                self.keeps(topic, u)
            };
            if (is_graph || self.placed.contains(&u.value.name))
                && is_tried
                && !is_kept
                && (!self.waives(topic) || self.is_backed(u, topic))
            {
                self.add_last(self.graph(property, ends), source);
            }
        }
        // A shortest way is asked for, and nothing is said of there being none.
        let has_way_out =
            self.waives(Topic::Connected) || self.is_said("-1|불가능|없으면|없다면|없는 경우");
        if self.hinted(Topic::Shortest).is_some()
            && !has_way_out
            && !self.keeps(Topic::Connected, u)
        {
            self.add_last(self.graph("connected", ends), Source::Chance);
        }
        // Pairs after a list may be ranges of it.
        let follows_list = self.scope.known.iter().any(|it| it.dimensions() == 1 && it.row < u.row);
        let is_range =
            follows_list && self.scope.beside(u).len() == 2 && self.hinted(Topic::Range).is_some();
        // A lost list of constraints often has the smaller end first.
        let is_unlisted = u.seen.len() >= 4
            && self.scope.sizes_for(u).iter().all(|it| self.vague.contains(&it.value.name));
        if is_range
            || (is_unlisted && !self.waives(Topic::Symmetric) && !self.keeps(Topic::Acyclic, u))
        {
            self.guess([format!("{} <= {}", u.name(), v.name())], Source::Chance);
        }
        self.keep_ends_of_flow(ends);
        // The usual way to make the best tree or route unique.
        let is_unique = |it: usize| {
            has_any(&self.evidence.sentences[it].text, "유일|모두 다르|unique|distinct")
        };
        if let [_, _, weight] = self.scope.beside(u)[..]
            && self.doubts_on(u).into_iter().any(is_unique)
        {
            self.guess([format!("distinct({})", weight.name())], Source::Chance);
        }
        // An edge may repeat unless the statement says not, but hardly any test has a loop.
        let apart = format!("{} != {}", u.name(), v.name());
        let is_apart = self
            .lines
            .iter()
            .any(|(line, _)| line.contains(&apart) || line.contains(&apart.replace("!=", "<")));
        let is_kept = is_apart || self.has_line("simple(") || self.keeps(Topic::Acyclic, u);
        // That an edge may repeat says nothing of loops.
        let may_loop = self.waives(Topic::Itself) && self.waives_for(Topic::Distinct, &apart);
        let is_edge =
            is_graph || self.placed.contains(&u.value.name) || self.is_backed(u, Topic::Distinct);
        if is_edge && !is_kept && !may_loop {
            self.add(Claim::text(apart), Source::Chance);
        }
    }
}
