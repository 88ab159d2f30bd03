//! The game's sound, recorded from a PulseAudio server of the test's own.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::home;
use super::screen::{Running, Screen, wait_for};

const RATE: usize = 16_000;
/// Of 32,768. Less is the tail of a note, or dither.
const AUDIBLE: i16 = 300;

struct Speaker {
    /// Two milliseconds each, with the time at which they came.
    chunks: Receiver<(Instant, Vec<i16>)>,
    _processes: [Running; 2],
}

fn client(program: &str, socket: &Path) -> Command {
    let mut command = Command::new(program);
    command.env("PULSE_SERVER", socket).env("LC_ALL", "C").stderr(Stdio::null());
    command
}

impl Speaker {
    fn plug_in(socket: &Path) -> Self {
        let folder = socket.parent().unwrap();
        let listen =
            format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
        let mut server = client("pulseaudio", socket);
        server.args(["-n", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm"]);
        server.args(["-L", "module-null-sink sink_name=speaker", "-L", &listen]);
        let server =
            Running(server.env("HOME", folder).env("XDG_RUNTIME_DIR", folder).spawn().unwrap());
        wait_for("the sound server", || {
            client("pactl", socket).arg("info").output().unwrap().status.success().then_some(())
        });

        let mut recorder = client("parec", socket);
        recorder.args([
            "-d",
            "speaker.monitor",
            "--format=s16le",
            "--channels=1",
            "--latency-msec=4",
        ]);
        let mut recorder =
            recorder.arg(format!("--rate={RATE}")).stdout(Stdio::piped()).spawn().unwrap();
        let (mut recording, (sender, chunks)) = (recorder.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 2 * RATE / 500];
            while recording.read_exact(&mut bytes).is_ok() {
                let samples = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes);
                _ = sender.send((Instant::now(), samples.collect()));
            }
        });
        chunks.recv_timeout(Duration::from_secs(30)).unwrap();
        Self { chunks, _processes: [Running(recorder), server] }
    }

    /// The half second after a key, and how soon it stopped being silent.
    fn record(&self, screen: &Screen, key: &str) -> Option<(Duration, Vec<i16>)> {
        self.chunks.try_iter().for_each(drop);
        let pressed = Instant::now();
        screen.xdotool(&format!("key {key}"));
        let chunks = Vec::from_iter(self.chunks.iter().take(250));
        let (heard, _) = chunks.iter().find(|(_, samples)| !audible(samples).is_empty())?;
        Some((*heard - pressed, chunks.iter().flat_map(|(_, samples)| samples).copied().collect()))
    }
}

fn audible(samples: &[i16]) -> &[i16] {
    let is_audible = |sample: &i16| sample.saturating_abs() > AUDIBLE;
    match (samples.iter().position(is_audible), samples.iter().rposition(is_audible)) {
        (Some(first), Some(last)) => &samples[first..=last],
        _ => &[],
    }
}

/// In milliseconds and in hertz.
fn length_and_pitch(samples: &[i16]) -> [f64; 2] {
    let note = audible(samples);
    let rises = note.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
    let seconds = note.len() as f64 / RATE as f64;
    [seconds * 1000.0, rises as f64 / seconds]
}

/// A busy machine can delay or tear any one sound, so it takes the first that is right.
fn expect_the_sound_of_an_open(speaker: &Speaker, screen: &Screen) {
    let mut file =
        hound::WavReader::open(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sounds/open.wav"))
            .unwrap();
    assert_eq!(file.spec().sample_rate as usize, RATE);
    let wanted = length_and_pitch(&Vec::from_iter(file.samples().map(Result::unwrap)));
    wait_for("the sound, within 50 ms", || {
        screen.xdotool("key r Home");
        screen.expect_title("Akna · 28 left · turn 1");
        thread::sleep(Duration::from_millis(500));
        let (delay, samples) = speaker.record(screen, "space")?;
        let heard = length_and_pitch(&samples);
        println!("after {delay:.1?}: {heard:.0?} for {wanted:.0?}");
        let is_the_same =
            heard.iter().zip(wanted).all(|(heard, wanted)| (heard / wanted - 1.0).abs() < 0.08);
        (is_the_same && delay < Duration::from_millis(50)).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_move_is_heard_whenever_there_is_a_device_and_then_the_device_rests() {
    let home = home();
    let socket = home.path().join("speaker");
    let variables = [("PULSE_SERVER", socket.to_str().unwrap())];
    let screen = Screen::open(home.path(), &["--board", "board.txt"], &variables);
    for _ in 0..2 {
        screen.xdotool("key r Home space Right space");
        screen.expect_title("Akna · 26 left · turn 3");

        let speaker = Speaker::plug_in(&socket);
        expect_the_sound_of_an_open(&speaker, &screen);
        wait_for("the device to rest", || {
            let streams = client("pactl", &socket).args(["list", "sink-inputs"]).output().unwrap();
            String::from_utf8_lossy(&streams.stdout).contains("Corked: yes").then_some(())
        });
        expect_the_sound_of_an_open(&speaker, &screen);
    }
    assert!(!std::fs::read_to_string(home.path().join("log")).unwrap().contains("ALSA"));
}
