//! Imports point one way. In particular, the learner cannot see the solved game.

use std::fs;
use std::path::Path;

/// Each module, and the modules that it may import.
const LAYERS: [(&str, &str); 10] = [
    ("cli", "platform app storage coach learner engine rules"),
    ("platform", "app storage video audio learner engine"),
    ("app", "storage video audio coach learner engine rules"),
    ("storage", "learner"),
    ("video", ""),
    ("audio", ""),
    ("coach", "learner engine rules"),
    ("learner", "rules"),
    ("engine", "rules"),
    ("rules", ""),
];

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn each_module_imports_only_from_below() {
    for (module, allowed) in LAYERS {
        let text = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
        for path in text.split("crate::").skip(1) {
            let imported = path.split(|c: char| !c.is_alphabetic()).next().unwrap();
            let permitted =
                imported == module || allowed.split_whitespace().any(|name| name == imported);
            assert!(permitted, "{module} imports crate::{imported}");
        }
    }
}
