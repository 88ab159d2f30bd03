//! Plays WAV files through the system's own player, so that the build needs no audio headers.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;

use bevy::prelude::{App, On};

use crate::window::platform::PlaySound;

/// Commands that play a WAV file from standard input, in the order they are tried.
const PLAYERS: &[&[&str]] = if cfg!(windows) {
    &[&[
        "powershell",
        "-NoProfile",
        "-Command",
        "$m = [IO.MemoryStream]::new(); [Console]::OpenStandardInput().CopyTo($m); \
         $m.Position = 0; [Media.SoundPlayer]::new($m).PlaySync()",
    ]]
} else if cfg!(target_os = "macos") {
    &[&["sh", "-c", r#"f=$(mktemp) && cat >"$f" && afplay "$f"; s=$?; rm -f "$f"; exit $s"#]]
} else {
    &[&["paplay", "--latency-msec=30"], &["pw-play", "-"], &["aplay", "-q"]]
};

/// More sounds than this at once are dropped.
const VOICES: usize = 4;

pub(super) fn plugin(app: &mut App) {
    let (speaker, sounds) = mpsc::sync_channel::<Vec<u8>>(1);
    thread::spawn(move || {
        let mut voices = Voices { players: PLAYERS, current: 0, playing: Vec::new() };
        sounds.iter().for_each(|wav| voices.play(&wav));
    });
    // It never waits: a sound that cannot start now would only be late.
    app.add_observer(move |sound: On<PlaySound>| _ = speaker.try_send(sound.0.clone()));
}

struct Voices<'a> {
    players: &'a [&'a [&'a str]],
    /// The first player that has not failed. Past the last one the game is silent.
    current: usize,
    playing: Vec<(usize, Child)>,
}

impl Voices<'_> {
    fn play(&mut self, wav: &[u8]) {
        self.playing.retain_mut(|(player, child)| match child.try_wait() {
            Ok(None) => true,
            Ok(Some(status)) if status.success() => false,
            _ => {
                self.current = self.current.max(*player + 1);
                false
            }
        });
        while let Some(player) =
            self.players.get(self.current).filter(|_| self.playing.len() < VOICES)
        {
            match start(player, wav) {
                Ok(child) => return self.playing.push((self.current, child)),
                Err(_) => self.current += 1,
            }
        }
    }
}

fn start(player: &[&str], wav: &[u8]) -> io::Result<Child> {
    let mut child = Command::new(player[0])
        .args(&player[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    // A player that quits early shows that in its exit status.
    child.stdin.take().map(|mut input| input.write_all(wav));
    Ok(child)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_missing_or_failing_player_gives_way_to_the_next() {
        let folder = tempfile::tempdir().unwrap();
        let heard = folder.path().join("heard");
        let players: &[&[&str]] =
            &[&["no-such-player"], &["false"], &["tee", heard.to_str().unwrap()]];
        let mut voices = Voices { players, current: 0, playing: Vec::new() };
        for wav in [b"first", b"again"] {
            voices.play(wav);
            voices.playing[0].1.wait().unwrap();
        }
        assert_eq!(std::fs::read(heard).unwrap(), b"again");
    }
}
