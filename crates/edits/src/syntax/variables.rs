//! The variables of a program, and where each can be used.

use super::{Dialect, Node, Role, Source, Type};
use std::collections::HashMap;

/// What a name is declared in, apart from blocks, loops and functions.
const SCOPES: &str = "class_body field_declaration_list list_comprehension set_comprehension \
    dictionary_comprehension generator_expression switch_block";
const PARAMETER_LISTS: &str = "formal_parameters inferred_parameters lambda_parameters parameters";
const PATTERNS: &str =
    "array_pattern list_pattern pattern_list structured_binding_declarator tuple_pattern";

pub struct Variable {
    pub name: String,
    pub holds: Type,
    /// Its type as declared, with `[]` for each dimension. Empty where none is.
    pub spelling: String,
    /// The nodes of its name where it is declared, and of the scope.
    pub declared_at: usize,
    scope: usize,
    /// The place in the text from which it has its value.
    from: usize,
}

#[derive(Default)]
pub struct Variables {
    all: Vec<Variable>,
    by_name: HashMap<String, Vec<usize>>,
    /// What `typedef`, `using` and `#define` call types.
    pub aliases: HashMap<String, String>,
    /// What each function is declared to return.
    pub results: HashMap<String, Type>,
}

/// A name that is being declared.
struct Binding<'a> {
    name: Node<'a>,
    holds: Type,
    spelling: String,
}

impl Source {
    pub(super) fn declare_variables(&mut self) {
        for id in 0..self.nodes.len() {
            let node = self.node(id);
            let (alias, result) = (alias(node), node.function_name().zip(node.field("type")));
            let result = result.map(|(name, it)| (name.to_owned(), self.type_spelt(it.text(), 0)));
            let bindings =
                if node.is_part() && node.is_live() { bindings(node) } else { Vec::new() };
            let declared: Vec<_> = bindings.into_iter().map(|it| variable(node, it)).collect();
            self.variables.aliases.extend(alias);
            self.variables.results.extend(result);
            declared.into_iter().for_each(|variable| self.variables.add(variable));
        }
    }

    pub(crate) fn variables(&self) -> &[Variable] {
        &self.variables.all
    }

    fn named(&self, name: &str) -> impl DoubleEndedIterator<Item = &Variable> {
        let indexes = self.variables.by_name.get(name).into_iter().flatten();
        indexes.map(|&index| &self.variables.all[index])
    }

    /// A field of one of the program's own classes.
    pub(super) fn member(&self, name: &str) -> Option<&Variable> {
        self.named(name).find(|it| self.node(it.scope).is("class_body field_declaration_list"))
    }
}

impl Variables {
    /// A script declares a name by assigning to it, and only the first time counts.
    fn add(&mut self, new: Variable) {
        let indexes = self.by_name.entry(new.name.clone()).or_default();
        match indexes.iter().find(|&&index| self.all[index].scope == new.scope) {
            Some(&index) if self.all[index].holds == new.holds || new.holds == Type::Unknown => {}
            Some(&index) => self.all[index].holds = Type::Unknown,
            None => {
                indexes.push(self.all.len());
                self.all.push(new);
            }
        }
    }
}

impl<'a> Node<'a> {
    /// The variable that it names.
    pub fn variable(self) -> Option<&'a Variable> {
        let named = self.source.named(self.text()).filter(|_| self.role() == Role::Name);
        let around = named.filter(|it| self.source.node(it.scope).contains(self));
        around.max_by_key(|it| it.scope)
    }

    /// The variables that have a value here, the latest declared first.
    pub fn visible(self) -> impl Iterator<Item = &'a Variable> {
        let function = self.outwards().find(|it| it.role() == Role::Function);
        let is_static = function.is_some_and(says_static);
        self.source.variables.all.iter().rev().filter(move |variable| {
            let (scope, name) =
                (self.source.node(variable.scope), self.source.node(variable.declared_at));
            let is_outside = function.is_some_and(|function| !function.contains(scope));
            let is_hoisted =
                scope.role() == Role::Collection || is_outside && !self.dialect().is_c();
            let needs_an_object =
                || scope.is("class_body") && !name.outwards().nth(2).is_some_and(says_static);
            scope.contains(self)
                && (variable.from <= self.range().start || is_hoisted)
                && !(is_static && needs_an_object())
                && variable.name != "_"
        })
    }
}

fn says_static(member: Node) -> bool {
    member.parts().any(|part| part.is("modifiers") && part.text().contains("static"))
}

fn alias(node: Node) -> Option<(String, String)> {
    let (name, meant) = match node.kind() {
        "type_definition" => (node.field("declarator")?, node.field("type")?),
        "alias_declaration" => (node.field("name")?, node.field("type")?),
        "preproc_def" => (node.field("name")?, node.field("value")?),
        _ => return None,
    };
    Some((name.text().into(), meant.text().trim().into()))
}

fn variable(declaration: Node, Binding { name, holds, spelling }: Binding) -> Variable {
    let is_assigned = declaration.role() == Role::Assignment;
    let is_scope = |node: &Node| match node.dialect() {
        _ if node.role() == Role::Function || node.is(SCOPES) => true,
        Dialect::Python => false,
        _ => !is_assigned && (node.role() == Role::Block || node.role().is_loop()),
    };
    let whole =
        name.within(Role::Declarator).unwrap_or(if is_assigned { declaration } else { name });
    let header = declaration.field("right value").filter(|_| declaration.role() == Role::ForEach);
    Variable {
        name: name.text().into(),
        holds,
        spelling,
        declared_at: name.id,
        scope: name.outwards().find(is_scope).map_or(0, |scope| scope.id),
        from: header.unwrap_or(whole).range().end,
    }
}

fn bindings(node: Node) -> Vec<Binding> {
    let dialect = node.dialect();
    let walked =
        || node.field("right value").map_or(Type::Unknown, |it| it.value_type().item(dialect));
    match (node.role(), node.field("type")) {
        (Role::ForEach, None) if dialect.is_c() => node
            .macro_arguments()
            .first()
            .map(|&counter| untyped(counter, Type::Int))
            .unwrap_or_default(),
        (Role::ForEach, Some(kind)) => {
            node.field("declarator name").map(|it| typed(kind, it, walked())).unwrap_or_default()
        }
        (Role::Declaration | Role::Other, Some(kind)) if dialect.is_compiled() => {
            let is_declaration =
                node.role() == Role::Declaration || node.kind().contains("parameter");
            let declarators = node
                .parts()
                .filter(|it| is_declaration && matches!(it.field_name(), "declarator" | "name"));
            declarators
                .flat_map(|it| {
                    typed(kind, it, it.field("value").map_or(Type::Unknown, Node::value_type))
                })
                .collect()
        }
        _ if dialect.is_compiled() => Vec::new(),
        _ if node.role() == Role::ForEach || node.is("for_in_clause") => {
            node.field("left").map(|it| untyped(it, walked())).unwrap_or_default()
        }
        _ if node.is(PARAMETER_LISTS) => {
            let names =
                node.parts().map(|it| it.parts().next().filter(|_| !it.is(PATTERNS)).unwrap_or(it));
            names.flat_map(|it| untyped(it, Type::Unknown)).collect()
        }
        _ if node.field_name() == "parameter" => untyped(node, Type::Unknown),
        _ => match node.definition() {
            Some((target, _))
                if dialect == Dialect::JavaScript
                    && node.role() == Role::Assignment
                    && target.variable().is_some() =>
            {
                Vec::new()
            }
            Some((targets, values)) if targets.is(PATTERNS) && values.is("expression_list") => {
                targets
                    .parts()
                    .zip(values.parts())
                    .flat_map(|(it, value)| untyped(it, value.value_type()))
                    .collect()
            }
            Some((target, value)) => untyped(target, value.value_type()),
            None => node
                .field("name")
                .filter(|_| node.role() == Role::Declarator)
                .map(|it| untyped(it, Type::Unknown))
                .unwrap_or_default(),
        },
    }
}

fn untyped(target: Node, holds: Type) -> Vec<Binding> {
    match target.role() {
        Role::Name => vec![Binding { name: target, holds, spelling: String::new() }],
        _ if target.is(PATTERNS) => {
            target.parts().flat_map(|part| untyped(part, holds.item(target.dialect()))).collect()
        }
        _ => Vec::new(),
    }
}

/// `given` is the type of its value, which counts for `auto` and `var`.
fn typed<'a>(kind: Node, declarator: Node<'a>, given: Type) -> Vec<Binding<'a>> {
    let (mut spelling, mut name) = (kind.text().replace(" [", "["), declarator);
    while !name.is("identifier field_identifier") {
        if name.is("array_declarator pointer_declarator") {
            spelling += "[]";
        }
        spelling += name.field("dimensions").map_or("", Node::text);
        // The parser takes `vector<int> a(n);` for a function, which nobody declares in a block.
        let is_function = name.is("function_declarator")
            && !name.outwards().nth(2).is_some_and(|it| it.is("compound_statement"));
        match name.parts().next().filter(|_| !is_function) {
            _ if name.is(PATTERNS) => return untyped(name, Type::Unknown),
            Some(inner) => name = inner,
            None => return Vec::new(),
        }
    }
    if name == declarator {
        spelling += name.parent().and_then(|it| it.field("dimensions")).map_or("", Node::text);
    }
    vec![match kind.source.type_spelt(&spelling, 0) {
        Type::Unknown => Binding { name, holds: given, spelling: String::new() },
        holds => Binding { name, holds, spelling },
    }]
}
