//! Which of a source's functions is called, and how.

use super::outline::{Function, Outline, Parameter};
use super::{Calling, c, refusals};
use crate::scan::{mentions, names, pattern};
use crate::{Code, Language, Request};
use multong_base::failure::Result;
use multong_calls::{Argument, Kind, Returns, Signature};
use std::sync::Arc;

/// What both sites call the class that holds the function.
const HOLDER: &str = "Solution";
const ON_PROGRAMMERS: &str = "solution";
/// The words of the types that a driver can build.
const BUILDABLE: &str = "Array ArrayList Boolean BooleanArray Char CharArray Character Collection Double \
    DoubleArray Float FloatArray Int IntArray Integer LinkedList List ListNode Long LongArray \
    MutableList String TreeNode _Bool bool boolean char const double final float int int32_t int64_t \
    java long short signed size_t std string struct uint32_t uint64_t unsigned util vector void";
/// A script may say anything of a type, so only a class that is not one of these is refused.
const HARMLESS: &str =
    "Any Dict Iterable MutableSequence None Number Optional Sequence Set Tuple Union";

pub struct Entry {
    pub calling: Arc<Calling>,
    pub outline: Outline,
    /// For a class, its constructor, or one without parameters.
    pub function: Function,
    pub returns: Returns,
    /// Whether the site supplies imports and classes.
    pub is_supplied: bool,
}

impl Entry {
    /// `None` for a program that is to be run as it is.
    pub fn of(request: &Request, source: &Code) -> Result<Option<Self>> {
        let Some(calling) = request.calling.clone() else { return Ok(None) };
        let (signature, name, language, code) =
            (&calling.signature, &source.name, source.language, &*source.text);
        let outline = Outline::of(language, code);
        let function = outline.as_ref().and_then(|it| chosen(it, language, code, signature));
        let (outline, function) = match (outline, function) {
            (Some(outline), Some(function)) => (outline, function),
            _ if reads_input(language, code) => return Ok(None),
            (None, _) => return Err(refusals::no_driver(name, language)),
            (Some(outline), _) => {
                return Err(refusals::no_entry(name, language, &outline, signature));
            }
        };
        let returned = Some(&function.returns).filter(|it| is_native(language) && *it != "auto");
        let mut kinds = function.parameters.iter().map(|it| &it.kind).chain(returned);
        if let Some(kind) = kinds.find(|kind| !is_buildable(language, kind, code)) {
            return Err(refusals::unbuildable(name, &function.name, kind));
        }
        let is_supplied = request.site.habits().supplies_imports;
        let returns = result_of(&function, signature);
        Ok(Some(Self { calling, outline, function, returns, is_supplied }))
    }

    pub fn class(&self) -> Option<&str> {
        let signature = &self.calling.signature;
        signature.name.as_deref().filter(|_| signature.is_class)
    }

    /// The index of the argument that holds the answer, and whether only its start does.
    pub fn changed(&self) -> Option<(usize, bool)> {
        match self.returns {
            Returns::Argument(index) => Some((index, false)),
            Returns::Prefix(index) => Some((index, true)),
            Returns::Value | Returns::Nodes => None,
        }
    }

    /// What is built for each argument: the source's word for it counts before the problem's.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.calling.signature.arguments.iter().enumerate().map(|(index, argument)| {
            let own = self.function.parameters.get(index).map(kind_of);
            own.filter(|&own| own != Kind::Value).unwrap_or(argument.kind)
        })
    }

    /// Whether "nothing" is to be written as a tree or a list without nodes.
    pub fn gives_nodes(&self) -> bool {
        let is_unknown = self.function.returns.is_empty() || self.changed().is_some();
        let takes_nodes = self.kinds().any(|kind| kind != Kind::Value);
        self.class().is_none() && (self.returns == Returns::Nodes || (is_unknown && takes_nodes))
    }
}

/// That of a source that defines a site's function and reads no input.
pub fn signature_of(code: &Code, arguments: usize) -> Option<Signature> {
    let may_be = ["olution", "@return"].iter().any(|sign| code.text.contains(sign));
    (may_be && !reads_input(code.language, &code.text)).then_some(())?;
    let unnamed = Argument { name: String::new(), kind: Kind::Value };
    let open = Signature { arguments: vec![unnamed; arguments], ..Signature::default() };
    let outline = Outline::of(code.language, &code.text)?;
    let function = chosen(&outline, code.language, &code.text, &open)?;
    let is_a_sites = function.name == ON_PROGRAMMERS
        || function.owner.is_some()
        || (code.language == Language::JavaScript && !function.returns.is_empty());
    is_a_sites.then_some(())?;
    let parameters = taken(code.language, &function);
    let argument = |index: usize| match parameters.get(index) {
        Some(it) if names(&it.name).eq([&*it.name]) => {
            Argument { name: it.name.clone(), kind: kind_of(it) }
        }
        _ => Argument { name: format!("argument{}", index + 1), kind: Kind::Value },
    };
    completed(&Signature { arguments: (0..arguments).map(argument).collect(), ..open }, code)
}

/// `signature` with what the source knows and it does not: the name, and where the answer is.
pub fn completed(signature: &Signature, code: &Code) -> Option<Signature> {
    let outline = Outline::of(code.language, &code.text).filter(|_| !signature.is_class)?;
    let function = chosen(&outline, code.language, &code.text, signature)?;
    let returns = result_of(&function, signature);
    Some(Signature { name: Some(function.name), returns, ..signature.clone() })
}

/// What a source shows of the function that `signature` calls.
pub struct Declared {
    pub parameters: Vec<String>,
    /// It plainly returns a string.
    pub gives_text: bool,
}

pub fn declared(signature: &Signature, code: &Code) -> Option<Declared> {
    let outline = Outline::of(code.language, &code.text).filter(|_| !signature.is_class)?;
    let function = chosen(&outline, code.language, &code.text, signature)?;
    let body = &code.text[function.place.clone()];
    let starts_empty = |name: &str| {
        let mut empty = pattern!(r#"(\w+) *= *(''|"")"#).captures_iter(body);
        empty.any(|it| &it[1] == name)
    };
    let mut returned = pattern!(r"\breturn +(\w*)(.*)").captures_iter(body);
    let is_text = pattern!(r"^(str|String)\(|\.(join|toString)\([^)]*\)*;?\s*$");
    let gives_text = pattern!(r"^(std::)?[sS]tring$|char ?\*$").is_match(&function.returns)
        || (function.returns.is_empty()
            && returned
                .any(|it| starts_empty(&it[1]) || is_text.is_match(&it[0]["return ".len()..])));
    let parameters = taken(code.language, &function).iter().map(|it| it.name.clone()).collect();
    Some(Declared { parameters, gives_text })
}

fn result_of(function: &Function, signature: &Signature) -> Returns {
    let can_change = |it: &Parameter| {
        let words = ["[", "<", "*", "Node", "Array", "List", "list"];
        it.kind.is_empty() || words.iter().any(|word| it.kind.contains(word))
    };
    let first = function.parameters.iter().take(signature.arguments.len()).position(can_change);
    // Once the function has its name, one that returns nothing has only forgotten to.
    let is_open = signature.name.is_none() && function.name != ON_PROGRAMMERS;
    let is_void =
        function.returns_nothing && ["", "void", "Unit", "None"].contains(&&*function.returns);
    match (signature.returns, first) {
        (Returns::Value, Some(index)) if is_open && is_void => Returns::Argument(index),
        (Returns::Value, _) if function.returns.contains("Node") => Returns::Nodes,
        (returns, _) => returns,
    }
}

/// Those that each take one argument. In C the others take lengths.
pub fn taken(language: Language, function: &Function) -> Vec<&Parameter> {
    match language {
        Language::C => c::groups(&function.parameters).into_iter().map(|group| &group[0]).collect(),
        _ => function.parameters.iter().collect(),
    }
}

/// Those that a site could have asked for.
pub fn offered(outline: &Outline) -> impl DoubleEndedIterator<Item = &Function> {
    let is_held = |it: &&Function| it.owner.as_deref().is_none_or(|owner| owner == HOLDER);
    let functions = outline.functions.iter().filter(is_held);
    functions.filter(|it| !["main", "__init__", HOLDER].contains(&&*it.name))
}

fn chosen(
    outline: &Outline,
    language: Language,
    code: &str,
    signature: &Signature,
) -> Option<Function> {
    let count = signature.arguments.len();
    let fits = |function: &&Function| {
        let taken = taken(language, function);
        let needed = taken.iter().filter(|it| !it.has_default).count();
        needed <= count && (function.is_variadic || count <= taken.len())
    };
    if let Some(class) = signature.name.as_ref().filter(|_| signature.is_class) {
        let mut makers = outline.functions.iter().filter(|it| match &it.owner {
            Some(owner) => owner == class && [&**class, "__init__"].contains(&&*it.name),
            None => it.name == *class,
        });
        let is_implied = outline.classes.contains(class) && makers.clone().next().is_none();
        let implied = (is_implied && (count == 0 || !is_native(language))).then(Function::default);
        return makers.find(fits).cloned().or(implied).filter(|_| language != Language::C);
    }
    let rank = |function: &&Function| {
        let calls_it = |other: &Function| {
            other.name != function.name && mentions(&code[other.place.clone()], &[&function.name])
        };
        let is_alike = |(own, wanted): &(&&Parameter, &Argument)| own.name == wanted.name;
        let alike =
            taken(language, function).iter().zip(&signature.arguments).filter(is_alike).count();
        let is_helper = offered(outline).any(calls_it);
        let is_held = function.owner.is_some();
        (function.name == ON_PROGRAMMERS, is_held, !function.is_private, !is_helper, alike)
    };
    let is_named = |it: &&Function| signature.name.as_ref().is_none_or(|name| it.name == *name);
    let best = offered(outline).filter(is_named).filter(fits).rev().max_by_key(rank)?;
    // A script's later definition replaces an earlier one.
    let is_same = |it: &&Function| (&it.owner, &it.name) == (&best.owner, &best.name);
    let is_script = language.is_python() || language == Language::JavaScript;
    offered(outline).rfind(is_same).filter(|_| is_script).or(Some(best)).filter(fits).cloned()
}

fn kind_of(parameter: &Parameter) -> Kind {
    let is_list = pattern!(r"(?i)list\[|\[\]|vector|array").is_match(&parameter.kind);
    match &parameter.kind {
        kind if kind.contains("TreeNode") && !is_list => Kind::Tree,
        kind if kind.contains("ListNode") && is_list => Kind::LinkedLists,
        kind if kind.contains("ListNode") => Kind::Linked,
        _ => Kind::Value,
    }
}

fn is_native(language: Language) -> bool {
    matches!(language, Language::C | Language::Cpp)
}

pub fn is_buildable(language: Language, kind: &str, code: &str) -> bool {
    let is_in = |words: &str, name: &str| words.split_whitespace().any(|word| word == name);
    let is_alias = |name: &str| {
        let alias = pattern!(r"(?:define|using)\s+(\w+)|typedef[^;{]*\b(\w+)\s*;");
        alias
            .captures_iter(code)
            .any(|it| it.iter().skip(1).flatten().any(|it| it.as_str() == name))
    };
    let is_known = |name: &str| match language {
        Language::C if name.ends_with("Node") => false,
        _ if is_in(BUILDABLE, name) => true,
        Language::C | Language::Cpp => is_alias(name),
        Language::Java | Language::Kotlin => false,
        _ => is_in(HARMLESS, name) || !name.trim_start_matches('_').starts_with(char::is_uppercase),
    };
    let is_raw_array =
        language == Language::Cpp && kind.contains(['*', '[']) && !kind.contains("Node");
    names(kind).all(is_known) && !is_raw_array
}

pub fn reads_input(language: Language, code: &str) -> bool {
    let reader = pattern!(
        r"(?m)(?:^|[^.\w])input\s*\(|\bstdin\b|\bopen\(0|\bcin\s*>>|\(\s*(?:std::)?cin\b|\b(?:scanf|getchar|gets|read)\s*\(|System\.`?in\b|\bread(?:Line|ln|FileSync)"
    );
    let has_main = pattern!(r"\b(?:fn|func|void|int) [mM]ain\s*\(|\bgets\b|\bARGF\b");
    reader.is_match(code) || (Outline::of(language, "").is_none() && has_main.is_match(code))
}
