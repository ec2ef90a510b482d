//! Writes `js/json.d.ts` from the source of the Rust types, and holds the file to that. Reading the
//! source keeps annotations and a feature out of the libraries. After a change that is meant, run it
//! with `INSTA_UPDATE=always`.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::Path,
};
use syn::{Attribute, Fields, GenericArgument, Item, Meta, PathArguments, Type};

const ROOTS: [&str; 14] = [
    "About",
    "Action",
    "Advice",
    "Frame",
    "Judgement",
    "NotTaken",
    "Odds",
    "Panel",
    "Progress",
    "Rejection",
    "Review",
    "Scene",
    "Score",
    "Sheet",
];

#[derive(Default)]
struct Source {
    items: BTreeMap<String, Item>,
    /// The core's types that are written as another, by `stored_as!`.
    forms: BTreeMap<String, Type>,
    wanted: BTreeSet<String>,
}

/// The text of all the attributes but the docs, without spaces.
fn settings(attributes: &[Attribute]) -> String {
    let text = |attribute: &Attribute| {
        Some(attribute.meta.require_list().ok()?.tokens.to_string().replace(' ', "") + ",")
    };
    attributes.iter().filter_map(text).collect()
}

/// Their first paragraph, as a comment.
fn docs(attributes: &[Attribute], indent: &str) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(syn::MetaNameValue {
            value: syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(line), .. }),
            ..
        }) => Some(line.value()),
        _ => None,
    });
    let text = String::from_iter(lines.take_while(|line| !line.is_empty()));
    if text.is_empty() || text.contains('[') {
        String::new()
    } else {
        format!("{indent}/**{} */\n", text.replace("`None`", "`null`"))
    }
}

fn kebab(name: &str) -> String {
    let part = |(at, letter): (usize, char)| {
        format!(
            "{}{}",
            if at > 0 && letter.is_uppercase() { "-" } else { "" },
            letter.to_lowercase()
        )
    };
    name.char_indices().map(part).collect()
}

impl Source {
    fn read(&mut self, path: &Path) {
        if path.is_dir() {
            return fs::read_dir(path).unwrap().for_each(|entry| self.read(&entry.unwrap().path()));
        }
        for item in syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items {
            let (name, attributes) = match &item {
                Item::Struct(item) => (item.ident.to_string(), &item.attrs),
                Item::Enum(item) => (item.ident.to_string(), &item.attrs),
                Item::Macro(item) if item.mac.path.is_ident("stored_as") => {
                    let arguments = item.mac.tokens.to_string();
                    if let Some((types, _)) = arguments.split_once("write") {
                        let (name, form) =
                            types.trim_end_matches([' ', '\n', ',']).split_once(',').unwrap();
                        self.forms.insert(name.trim().into(), syn::parse_str(form).unwrap());
                    }
                    continue;
                }
                _ => continue,
            };
            if settings(attributes).contains("Serialize") || name == "Action" {
                let is_ambiguous = self.items.insert(name.clone(), item).is_some();
                self.items.retain(|kept, _| !is_ambiguous || *kept != name);
            }
        }
    }

    fn typescript(&mut self, rust: &Type) -> String {
        let last = match rust {
            Type::Reference(reference) => return self.typescript(&reference.elem),
            Type::Slice(slice) => return format!("Array<{}>", self.typescript(&slice.elem)),
            Type::Tuple(tuple) => return self.tuple(tuple.elems.iter()),
            Type::Array(syn::TypeArray {
                elem,
                len: syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(length), .. }),
                ..
            }) => {
                return self.tuple(std::iter::repeat_n(&**elem, length.base10_parse().unwrap()));
            }
            Type::Path(path) => path.path.segments.last().unwrap(),
            _ => panic!("a kind of type is not covered"),
        };
        let mut inner = Vec::new();
        if let PathArguments::AngleBracketed(arguments) = &last.arguments {
            for argument in &arguments.args {
                if let GenericArgument::Type(argument) = argument {
                    inner.push(self.typescript(argument));
                }
            }
        }
        match (last.ident.to_string().as_str(), &inner[..]) {
            ("bool", _) => "boolean".into(),
            ("str" | "String" | "char", _) => "string".into(),
            ("u8" | "u16" | "u32" | "u64" | "u128" | "usize" | "f32" | "f64", _) => "number".into(),
            ("Option", [inner]) => format!("{inner} | null"),
            ("Vec", [inner]) => format!("Array<{inner}>"),
            ("PerPlayer", [inner]) => format!("[{inner}, {inner}]"),
            ("BTreeMap", [key, value]) => format!("Record<{key}, {value}>"),
            (name, _) => {
                self.wanted.insert(name.into());
                name.into()
            }
        }
    }

    fn tuple<'a>(&mut self, types: impl Iterator<Item = &'a Type>) -> String {
        format!("[{}]", Vec::from_iter(types.map(|rust| self.typescript(rust))).join(", "))
    }

    fn fields(&mut self, fields: &Fields) -> String {
        let Fields::Named(_) = fields else {
            let types = Vec::from_iter(fields.iter().map(|field| &field.ty));
            return if let [only] = types[..] {
                self.typescript(only)
            } else {
                self.tuple(types.into_iter())
            };
        };
        let (mut parts, mut own) = (Vec::new(), String::new());
        for field in fields.iter().filter(|field| {
            !["skip,", "skip)"].iter().any(|it| settings(&field.attrs).contains(it))
        }) {
            let (settings, mut written) = (settings(&field.attrs), self.typescript(&field.ty));
            let may_lack = settings.contains("skip_serializing_if");
            match (settings.contains("flatten"), written.strip_suffix(" | null")) {
                (true, Some(inner)) => parts.push(format!("Partial<{inner}>")),
                (true, None) => parts.push(written),
                (false, inner) => {
                    written = inner.filter(|_| may_lack).unwrap_or(&written).into();
                    let (name, mark) =
                        (field.ident.as_ref().unwrap(), if may_lack { "?" } else { "" });
                    own += &format!("{}  {name}{mark}: {written};\n", docs(&field.attrs, "  "));
                }
            }
        }
        parts.extend((!own.is_empty()).then(|| format!("{{\n{own}}}")));
        parts.join(" & ")
    }

    fn definition(&mut self, name: &str) -> String {
        let (attributes, body) =
            match (self.forms.get(name).cloned(), self.items.get(name).cloned()) {
                (Some(form), _) => (Vec::new(), self.typescript(&form)),
                (_, Some(Item::Struct(item))) => (item.attrs, self.fields(&item.fields)),
                (_, Some(Item::Enum(item))) => {
                    let is_untagged = settings(&item.attrs).contains("untagged");
                    assert!(is_untagged || settings(&item.attrs).contains("kebab-case"), "{name}");
                    let variants = item.variants.iter().map(|variant| {
                        match (kebab(&variant.ident.to_string()), &variant.fields) {
                            (tag, _) if settings(&variant.attrs).contains("\"yes\"") => {
                                format!("{{ \"{tag}\": true }}")
                            }
                            (tag, Fields::Unit) => format!("\"{tag}\""),
                            (_, fields) if is_untagged => self.fields(fields),
                            (tag, fields) => format!("{{ \"{tag}\": {} }}", self.fields(fields)),
                        }
                    });
                    let body = Vec::from_iter(variants).join(" | ");
                    (item.attrs, body)
                }
                _ => panic!("no one serialisable type is called {name}"),
            };
        format!("\n{}export type {name} = {body};\n", docs(&attributes, ""))
    }
}

#[test]
fn the_typescript_types_are_those_of_the_rust_types() {
    let (here, mut source) = (Path::new(env!("CARGO_MANIFEST_DIR")), Source::default());
    for library in ["core", "bots", "app"] {
        source.read(&here.join(format!("../battleship-{library}/src")));
    }
    source.wanted.extend(ROOTS.map(String::from));
    let mut definitions = BTreeMap::new();
    while let Some(name) =
        source.wanted.iter().find(|name| !definitions.contains_key(*name)).cloned()
    {
        definitions.insert(name.clone(), source.definition(&name));
    }
    let text = String::from("// Written by tests/types.rs, from the Rust types.\n")
        + &String::from_iter(definitions.into_values());
    if env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        fs::write(here.join("js/json.d.ts"), &text).unwrap();
    }
    assert!(
        fs::read_to_string(here.join("js/json.d.ts")).unwrap() == text,
        "js/json.d.ts is out of date"
    );
}
