//! Sound cards that are fussy or that fail, recorded through ALSA's file plug-in.

use std::fs;
use std::process::Command;

use mancuna::app::Button;

use crate::common::desktop::{Desktop, PROGRAM, Process, eventually};

/// Stands in front of ALSA. The first write finds the card unplugged.
const UNPLUGGER: &str = r#"
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>

long snd_pcm_writei(void *pcm, const void *frames, unsigned long count) {
    static int writes;
    long (*real)(void *, const void *, unsigned long) = dlsym(RTLD_NEXT, "snd_pcm_writei");
    return writes++ ? real(pcm, frames, count) : -ENODEV;
}
"#;

/// Sets up a card, in which `RECORDER` stands for the device that records.
fn install(desktop: &Desktop, card: &str) {
    let file = desktop.home().join("sound.raw");
    let recorder = format!("{{ type file; slave.pcm {{ type null }}; file {file:?}; format raw }}");
    let card = format!("pcm.!default {}", card.replace("RECORDER", &recorder));
    fs::write(desktop.home().join("asound.conf"), card).unwrap();
}

/// Moves the cursor, which clicks, until the card has played something.
fn listen(desktop: &Desktop) {
    eventually("a sound", || {
        desktop.keys(&[Button::Right]);
        let recording = fs::read(desktop.home().join("sound.raw")).ok()?;
        recording.iter().any(|&byte| byte != 0).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_card_that_takes_only_integers_sounds() {
    let desktop = Desktop::start("1280x720");
    install(&desktop, "{ type linear; slave { format S16_LE; pcm RECORDER } }");
    let _game = desktop.run(crate::MANCUNA);
    listen(&desktop);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a C compiler"]
fn sound_comes_back_after_the_card_fails() {
    let desktop = Desktop::start("1280x720");
    install(&desktop, "RECORDER");
    let [source, library] = ["unplugger.c", "unplugger.so"].map(|name| desktop.home().join(name));
    fs::write(&source, UNPLUGGER).unwrap();
    let mut compiler = Command::new("cc");
    assert!(
        compiler
            .args(["-shared", "-fPIC", "-o"])
            .args([&library, &source])
            .status()
            .unwrap()
            .success()
    );
    let mut command = desktop.command(PROGRAM);
    command.env("LD_PRELOAD", library).args(crate::MANCUNA.split(' '));
    let _game = Process(command.spawn().unwrap());
    desktop.focus();
    listen(&desktop);
}
