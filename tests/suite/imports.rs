//! No two modules of a folder import each other, directly or by way of others.

use crate::project::{files, root};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

type Imports = BTreeMap<String, BTreeSet<String>>;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
}

/// Without its comments, whose links are no imports.
fn code_of(file: &Path) -> String {
    let source = std::fs::read_to_string(file).unwrap();
    let lines = source.lines().map(str::trim);
    lines.filter(|line| !line.starts_with("//")).collect()
}

/// The names that follow `prefix`, as in `prefix::name` and `prefix::{name, other::Thing}`.
fn names_after<'a>(source: &'a str, prefix: &str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for (start, _) in source.match_indices(prefix) {
        if source[..start].ends_with("::") {
            continue;
        }
        let rest = &source[start + prefix.len()..];
        match rest.strip_prefix('{') {
            Some(list) => {
                let items = list.split(';').next().unwrap().split(',');
                names.extend(items.filter_map(|item| words(item).next()));
            }
            None => names.extend(words(rest).next()),
        }
    }
    names
}

/// The modules from the crate's root down to a file's own.
fn module_path(file: &Path) -> Vec<String> {
    let path = file.strip_prefix(root().join("src")).unwrap();
    let parts = path.with_extension("");
    let parts = parts.iter().map(|part| part.to_str().unwrap().to_owned());
    parts.filter(|part| part != "mod").collect()
}

fn imports_within(folder: &Path) -> Imports {
    let parent = code_of(&folder.join("mod.rs"));
    let re_exports: Vec<Vec<&str>> = parent
        .split(';')
        .filter_map(|item| Some(words(item.split_once("use ")?.1).collect()))
        .collect();
    let home_of = |name: &str| {
        let line = re_exports.iter().find(|line| line[1..].contains(&name));
        line.map_or(name, |line| line[0]).to_owned()
    };
    let path = module_path(folder);
    let mut imports = Imports::new();
    for file in files(folder.into()) {
        let inner = module_path(&file).split_off(path.len());
        let Some(module) = inner.first() else {
            continue;
        };
        let source = code_of(&file);
        let mut names = names_after(&source, &"super::".repeat(inner.len()));
        names.extend(names_after(
            &source,
            &format!("crate::{}::", path.join("::")),
        ));
        let used = names.into_iter().map(home_of).filter(|used| used != module);
        imports.entry(module.clone()).or_default().extend(used);
    }
    imports
}

/// What is left after dropping, again and again, the modules that import none of the others.
fn tangle(mut imports: Imports) -> Imports {
    loop {
        let modules: BTreeSet<String> = imports.keys().cloned().collect();
        imports.retain(|_, used| {
            used.retain(|name| modules.contains(name));
            !used.is_empty()
        });
        if imports.len() == modules.len() {
            return imports;
        }
    }
}

#[test]
fn no_modules_import_each_other() {
    let parents = files(root().join("src")).into_iter();
    let tangles: Vec<_> = parents
        .filter(|file| file.ends_with("mod.rs"))
        .map(|file| (tangle(imports_within(file.parent().unwrap())), file))
        .filter(|(tangle, _)| !tangle.is_empty())
        .collect();
    assert_eq!(tangles, []);
}

#[test]
fn a_ring_of_imports_is_found() {
    let mut imports = imports_within(&root().join("src/screens/play"));
    assert!(imports["picture"].contains("layout"));
    imports.get_mut("layout").unwrap().insert("picture".into());
    assert!(tangle(imports).contains_key("layout"));
}
