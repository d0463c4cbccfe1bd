use mancuna::app::{Event, Saved};
use mancuna::learner::Memory;
use mancuna::rules::mancuna::Size;
use mancuna::storage::{decode, encode};

use crate::common::pilot::Pilot;
use crate::taught;

fn hand_in(pilot: &mut Pilot, name: &str, memory: &Memory) {
    pilot.hear(Event::Imported(name.into(), encode(memory).unwrap()));
}

#[test]
fn pupils_files_are_compared_exported_and_pooled_and_teach_nothing_until_asked() {
    let pupils = [1, 2, 3].map(|seed| taught(Size::Wide, seed, |memory| memory.traps() == 6).0);
    let mut pool = Memory::default();
    pool.learn(pupils.iter().flat_map(Memory::lessons));
    let mut pilot = Pilot::title();
    pilot.choose_each(&["MORE", "FOR A CLASS", "ADD FILES"]);
    for (name, memory) in ["Ann.bin", "=1+1.bin", "Ann.bin"].into_iter().zip(&pupils) {
        (0..2).for_each(|_| hand_in(&mut pilot, name, memory));
        pilot.expect("in the table already");
        pilot.choose("OK");
    }
    pilot.hear(Event::Imported("essay.doc".into(), b"words".into()));
    pilot.expect("essay.doc is not a Mancuna memory");
    hand_in(&mut pilot, "late.bin", &Memory::default());
    pilot.choose("OK");
    for text in ["4 computers", "Ann 6", "late 0 0 0%", &format!("Together {}", pool.traps())] {
        pilot.expect(text);
    }

    pilot.choose_each(&["CSV", "POOL", "SAVE AS A FILE"]);
    let table = String::from_utf8(pilot.exported.remove(0).1).unwrap();
    assert!(table.lines().count() == 6 && table.contains("\n'=1+1,wide,6,6,"), "{table}");
    assert_eq!(decode::<Memory>(&pilot.exported.remove(0).1).unwrap(), pool);
    assert_eq!(*pilot.saved, *Saved::default());
    pilot.choose("TEACH MY OPPONENT");
    assert_eq!(pilot.saved.memory, pool);
}

#[test]
fn thirty_files_with_any_names_fit() {
    let (mut pilot, memory) = (Pilot::title(), taught(Size::Classic, 1, |m| m.traps() == 3).0);
    pilot.choose_each(&["MORE", "FOR A CLASS"]);
    for nth in 0..30 {
        hand_in(&mut pilot, &format!("{nth}{}", "<b>Zoë\n".repeat(nth)), &memory);
    }
    pilot.expect("4/4");
    pilot.choose("page back");
    pilot.expect("Together 3 0");
}
