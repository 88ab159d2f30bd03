//! Mixes and plays the sounds with miniaudio, on a thread of their own, so that no move waits for a
//! device.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{thread, vec};

use bevy::prelude::{App, On};
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::data_source::sources::decoder::{DecoderBuilder, DecoderOps};
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::PlaySound;

/// Those of the three desktops. PipeWire answers as PulseAudio. Left to itself, miniaudio would end
/// at a device that plays to nowhere, and a real one that comes later would never be looked for.
const BACKENDS: [Backend; 4] =
    [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];
const CHANNELS: u32 = 2;
const RATE: SampleRate = SampleRate::Sr48000;
const PERIOD_MILLIS: u32 = 8;
/// A device that runs keeps a core awake even in silence.
const REST_AFTER: Duration = Duration::from_secs(3);
/// After this a sound no longer belongs to its move.
const TOO_LATE: Duration = Duration::from_millis(300);
/// A device that asks for no samples for this long has gone. A sound server that dies reports no error.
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
        let is_running = speaker.as_ref().is_some_and(|speaker| speaker.is_running);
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

/// An open device, which runs only while there is something to play. One that fails is closed.
struct Speaker {
    device: Device<f32>,
    mixer: Arc<Mutex<Mixer>>,
    is_running: bool,
}

struct Mixer {
    /// The samples that each sound has left, the newest sound first.
    voices: Vec<vec::IntoIter<f32>>,
    last_period: Instant,
}

impl Speaker {
    fn open() -> MaResult<Self> {
        // With no sound card, ALSA would fill the terminal with complaints.
        let is_worth_a_try = |it: &Backend| *it != Backend::Alsa || Path::new("/dev/snd").exists();
        let backends = Vec::from_iter(BACKENDS.into_iter().filter(is_worth_a_try));

        let mixer = Arc::new(Mutex::new(Mixer { voices: Vec::new(), last_period: Instant::now() }));
        let shared = mixer.clone();
        let device = DeviceBuilder::playback()
            .f32()
            .backends(&backends)
            .playback_channels(CHANNELS)
            .sample_rate(RATE)
            .period_size_millis(PERIOD_MILLIS)
            .with_callback(move |_, period| lock(&shared).fill(period))?;
        Ok(Self { device, mixer, is_running: false })
    }

    fn has_stalled(&self) -> bool {
        self.is_running && lock(&self.mixer).last_period.elapsed() > STALLED_AFTER
    }

    fn play(mut self, wav: &[u8]) -> MaResult<Self> {
        let mut decoder =
            DecoderBuilder::new_f32().channels(CHANNELS).sample_rate(RATE).copy_memory(wav)?;
        let samples = decoder.read_pcm_frames(decoder.length_pcm()?)?.data;
        lock(&self.mixer).add(samples);
        if !self.is_running {
            lock(&self.mixer).last_period = Instant::now();
        }
        self.is_running = true;
        self.device.device_start()?;
        Ok(self)
    }

    fn rest(mut self) -> MaResult<Self> {
        self.is_running = !lock(&self.mixer).voices.is_empty();
        if !self.is_running {
            self.device.device_stop()?;
        }
        Ok(self)
    }
}

impl Drop for Speaker {
    /// Closing a device that runs waits for its next period, which from a dead one never comes.
    fn drop(&mut self) {
        _ = self.device.device_stop();
    }
}

impl Mixer {
    fn add(&mut self, samples: Vec<f32>) {
        self.voices.truncate(VOICES - 1);
        self.voices.insert(0, samples.into_iter());
    }

    /// miniaudio clips what is too loud.
    fn fill(&mut self, period: &mut [f32]) {
        period.fill_with(|| self.voices.iter_mut().filter_map(Iterator::next).sum());
        self.voices.retain(|voice| voice.len() > 0);
        self.last_period = Instant::now();
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}
