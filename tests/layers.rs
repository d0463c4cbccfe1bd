//! Imports point one way. In particular, the learner cannot see the solved game.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each module, the modules that it may import, and the crates.
const LAYERS: [(&str, &str, &str); 14] = [
    (
        "cli",
        "platform protocol app storage coach learner engine rules",
        "anyhow clap clap_complete clap_mangen csv encoding_rs_io fastrand indicatif serde \
         serde_json shlex signal_hook strum sysinfo thiserror",
    ),
    (
        "platform/desktop",
        "platform app storage video audio engine",
        "alsa anyhow arboard block2 cpal etcetera gilrs minifb objc2 objc2_app_kit objc2_foundation \
         pollster rfd tempfile windows_sys x11rb",
    ),
    (
        "platform/browser",
        "platform app storage video audio engine",
        "base64 js_sys serde wasm_bindgen web_sys web_time",
    ),
    ("platform", "app storage video", "web_time"),
    ("protocol", "engine rules", "fastrand rustix thiserror"),
    (
        "app",
        "storage video audio coach learner engine rules",
        "chrono csv fastrand libm percent_encoding serde strum",
    ),
    ("storage", "learner engine", "bincode crc32fast serde thiserror"),
    ("video", "", "libm textwrap"),
    ("audio", "", "fastrand"),
    ("coach", "learner engine rules", "csv fastrand libm serde strum"),
    ("learner", "rules", "arrayvec fastrand libm serde strum"),
    ("engine", "rules", "arrayvec fastrand libm memmap2 rayon serde web_time wide"),
    ("rules", "", "arrayvec crc32fast fastrand serde strum thiserror"),
    ("", "cli platform protocol app storage video audio coach learner engine rules", ""),
];

type Module = Vec<String>;

/// What one file names.
#[derive(Default)]
struct Source {
    paths: Vec<Vec<String>>,
    /// The names that it passes on from elsewhere, and where from.
    forwards: BTreeMap<String, Vec<String>>,
}

impl Source {
    /// Reads a file as rustfmt leaves it, less its comments and its unit tests.
    fn read(text: &str) -> Source {
        let code = text.split("#[cfg(test)]\nmod").next().unwrap().lines();
        let mut lines = code.map(str::trim).filter(|line| !line.starts_with("//"));
        let mut source = Source::default();
        while let Some(line) = lines.next() {
            let Some((_, tree)) = line.split_once("use ").filter(|(before, _)| {
                before.is_empty() || (before.starts_with("pub") && before.matches(' ').count() == 1)
            }) else {
                let words = line.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
                source.paths.extend(words.filter(|word| word.contains("::")).map(steps));
                continue;
            };
            let mut tree = tree.to_string();
            while !tree.ends_with(';') {
                tree += lines.next().unwrap();
            }
            source.import(&tree);
        }
        source
    }

    /// Takes each path of a tree such as `a::{b, c::{d, e}};`.
    fn import(&mut self, tree: &str) {
        let mut prefixes = Vec::new();
        for piece in tree.split_inclusive(['{', ',', '}', ';']) {
            let (name, mark) = piece.split_at(piece.len() - 1);
            let name = name.split_whitespace().next().unwrap_or_default();
            if mark == "{" {
                prefixes.push(name);
            } else if !name.is_empty() {
                let path = steps(&(prefixes.concat() + name));
                self.forwards.insert(path.last().unwrap().clone(), path.clone());
                self.paths.push(path);
            }
            if mark == "}" {
                prefixes.pop();
            }
        }
    }
}

fn steps(path: &str) -> Vec<String> {
    path.split("::").map(String::from).collect()
}

struct Library(BTreeMap<Module, Source>);

impl Library {
    fn read() -> Library {
        let mut library = Library(BTreeMap::new());
        library.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        library
    }

    fn read_folder(&mut self, folder: &Path, parent: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().display().to_string();
            let module = match name.as_str() {
                "main" | "bin" => continue,
                "mod" | "lib" => parent.to_vec(),
                _ => [parent, &[name]].concat(),
            };
            if path.is_dir() {
                self.read_folder(&path, &module);
            } else {
                self.0.insert(module, Source::read(&fs::read_to_string(path).unwrap()));
            }
        }
    }

    /// The file that a path leads to from a module. It follows forwarded names to their source if
    /// `through` is set.
    fn resolve(&self, from: &Module, path: &[String], through: bool) -> Module {
        let mut module = from.clone();
        for (nth, step) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(step)].concat();
            match (step.as_str(), self.0[&module].forwards.get(step)) {
                ("crate", _) => module.clear(),
                ("super", _) => drop(module.pop()),
                _ if self.0.contains_key(&child) => module = child,
                (_, Some(origin)) if through && nth > 0 => {
                    return self.resolve(&module, origin, true);
                }
                _ => break,
            }
        }
        module
    }
}

#[test]
fn each_module_imports_only_from_below_and_only_its_own_crates() {
    let manifest = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml")).unwrap();
    let is_crate = |name: &str| {
        let declares = |line: &str| {
            line.starts_with(&format!("{name} = ")) || line.ends_with(&format!(".{name}]"))
        };
        manifest.replace('-', "_").lines().any(declares)
    };
    let (library, mut faults) = (Library::read(), BTreeSet::new());
    for (module, source) in &library.0 {
        let file = module.join("/");
        let (_, modules, crates) = LAYERS.iter().find(|layer| file.starts_with(layer.0)).unwrap();
        for path in &source.paths {
            let target = library.resolve(module, path, false);
            let listed = |list: &str, name: &str| list.split_whitespace().any(|item| item == name);
            if let Some(top) = target.first()
                && Some(top) != module.first()
                && !listed(modules, top)
            {
                faults.insert(format!("{file} imports {top}"));
            }
            if target == *module && is_crate(&path[0]) && !listed(crates, &path[0]) {
                faults.insert(format!("{file} uses the crate {}", path[0]));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// A file and the files inside its folder count as one, to whoever is outside the folder.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let library = Library::read();
    let mut imports = BTreeSet::new();
    for (module, source) in &library.0 {
        for path in &source.paths {
            let target = library.resolve(module, path, true);
            if let Some(fork) = module.iter().zip(&target).position(|(a, b)| a != b) {
                imports.insert([module[..=fork].join("/"), target[..=fork].join("/")]);
            }
        }
    }
    assert!(imports.contains(&["rules/game".into(), "rules/mancuna".into()]));
    // Only the imports on a circle survive the trimming of loose ends.
    loop {
        let before = imports.clone();
        imports.retain(|[from, to]| {
            before.iter().any(|other| other[0] == *to)
                && before.iter().any(|other| other[1] == *from)
        });
        if imports == before {
            break;
        }
    }
    assert!(imports.is_empty(), "{imports:?}");
}

#[test]
fn no_screen_imports_another() {
    let library = Library::read();
    let screen =
        |module: &Module| module.get(2).filter(|_| module[..2] == ["app", "screens"]).cloned();
    for (module, source) in library.0.iter().filter(|(module, _)| screen(module).is_some()) {
        for path in &source.paths {
            let other = screen(&library.resolve(module, path, true));
            assert!(other.is_none() || other == screen(module), "{module:?} imports {path:?}");
        }
    }
}
