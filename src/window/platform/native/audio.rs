//! Mixes and plays the sounds with miniaudio, on a thread of their own, so that no move waits for a
//! device.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::{App, On};
use maudio::MaResult;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::data_source::sources::decoder::{Decoder, DecoderBuilder, Owned};
use maudio::engine::Engine;
use maudio::engine::engine_builder::EngineBuilder;
use maudio::sound::Sound;

use crate::window::platform::PlaySound;

/// Those of the three desktops. PipeWire answers as PulseAudio. Left to itself, miniaudio would end
/// at a device that plays to nowhere, and a real one that comes later would never be looked for.
const BACKENDS: [Backend; 4] =
    [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];
const PERIOD_MILLIS: u32 = 8;
/// A device that runs keeps a core awake even in silence.
const REST_AFTER: Duration = Duration::from_secs(3);
/// After this a sound no longer belongs to its move.
const TOO_LATE: Duration = Duration::from_millis(300);
/// A device whose clock is this far behind has gone. A sound server that dies reports no error.
const STALLED_AFTER: Duration = Duration::from_secs(1);
/// One more takes the place of the oldest.
const VOICES: usize = 8;

pub(super) fn plugin(app: &mut App) {
    let (sender, sounds) = mpsc::channel();
    thread::spawn(move || play_all(&sounds));
    app.add_observer(move |sound: On<PlaySound>| {
        _ = sender.send((Instant::now(), sound.0.clone()));
    });
}

fn play_all(sounds: &Receiver<(Instant, Vec<u8>)>) {
    let mut speaker = Speaker::open().ok();
    loop {
        let is_running = speaker.as_ref().is_some_and(Speaker::is_running);
        let next = sounds.recv_timeout(if is_running { REST_AFTER } else { Duration::MAX });
        speaker = speaker.filter(|speaker| !speaker.has_stalled());
        match next {
            Ok((asked_at, _)) if asked_at.elapsed() > TOO_LATE => {}
            // A device that has gone, or was never there, is looked for again with each sound.
            Ok((_, wav)) => {
                speaker = speaker
                    .and_then(|speaker| speaker.play(&wav).ok())
                    .or_else(|| Speaker::open().and_then(|speaker| speaker.play(&wav)).ok());
            }
            Err(RecvTimeoutError::Timeout) => speaker = speaker.and_then(|it| it.rest().ok()),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// An open device, which runs only while it has voices. One that fails is closed.
struct Speaker {
    voices: Vec<Voice>,
    engine: Engine,
    /// When the engine's clock was last set to zero.
    started_at: Instant,
}

struct Voice {
    sound: Sound,
    /// The sound reads from it, so it is dropped second.
    _decoder: Decoder<f32, Owned>,
}

impl Speaker {
    fn open() -> MaResult<Self> {
        // With no sound card, ALSA would fill the terminal with complaints.
        let is_worth_a_try = |it: &Backend| *it != Backend::Alsa || Path::new("/dev/snd").exists();
        let backends = BACKENDS.into_iter().filter(is_worth_a_try);
        let context = ContextBuilder::new().preferred_backends(backends).build()?;
        let mut engine = EngineBuilder::new();
        engine.context(&context).period_time_millis(PERIOD_MILLIS).no_auto_start(true);
        Ok(Self { voices: Vec::new(), engine: engine.build()?, started_at: Instant::now() })
    }

    fn is_running(&self) -> bool {
        !self.voices.is_empty()
    }

    fn has_stalled(&self) -> bool {
        let played = Duration::from_millis(self.engine.time_mili());
        self.is_running() && self.started_at.elapsed() > played + STALLED_AFTER
    }

    fn play(mut self, wav: &[u8]) -> MaResult<Self> {
        if !self.is_running() {
            self.engine.set_time_mili(0);
            self.started_at = Instant::now();
        }
        let decoder = DecoderBuilder::new_f32().copy_memory(wav)?;
        let sound = self.engine.new_sound_from_source(&decoder)?;
        sound.set_spatialization(false);
        sound.play_sound()?;
        self.voices.retain(|voice| !voice.sound.ended());
        self.voices.truncate(VOICES - 1);
        self.voices.insert(0, Voice { sound, _decoder: decoder });
        self.engine.start()?;
        Ok(self)
    }

    fn rest(mut self) -> MaResult<Self> {
        self.voices.retain(|voice| !voice.sound.ended());
        if !self.is_running() {
            self.engine.stop()?;
        }
        Ok(self)
    }
}

impl Drop for Speaker {
    /// Closing a device that runs waits for its next period, which from a dead one never comes.
    fn drop(&mut self) {
        _ = self.engine.stop();
    }
}
