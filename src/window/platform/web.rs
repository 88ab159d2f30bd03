//! The browser. `web/` holds the other side of these imports.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::egui;
use wasm_bindgen::prelude::*;

use super::{Arrival, ThemeCopier, run};
use crate::formats::options::BoardOptions;
use crate::language::{Language, Text, text};
use crate::storage::Disk;
use crate::theme::AssetFiles;
use crate::window::Launch;
use crate::window::look::Files;
use crate::window::notices::Notices;
use crate::window::saving::Store;

#[wasm_bindgen(js_namespace = aknaPage)]
extern "C" {
    #[wasm_bindgen(js_name = assetPaths)]
    fn asset_paths() -> Vec<String>;
    #[wasm_bindgen(js_name = readAsset)]
    fn read_asset(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = requestAsset)]
    fn request_asset(path: &str);
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(name: &str, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn append(name: &str, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = openStored)]
    fn open_stored(name: &str);
    fn query() -> Vec<String>;
    #[wasm_bindgen(js_name = forgetQuery)]
    fn forget_query();
    fn locale() -> String;
    fn link(code: &str) -> String;
    #[wasm_bindgen(js_name = setStatus)]
    fn set_status(title: &str, spoken: &str, language: &str);
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(wav: &[u8]);
    fn download(name: &str, bytes: &[u8]);
    fn copy(text: &str);
    fn ask(question: &str) -> Option<String>;
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    fn prefers_reduced_motion() -> bool;
    fn ready();
    #[wasm_bindgen(js_name = onWake)]
    fn on_wake(callback: &JsValue);
    #[wasm_bindgen(js_name = nextEvent)]
    fn next_event() -> Option<PageEvent>;
}

#[wasm_bindgen]
extern "C" {
    type PageEvent;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &PageEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn name(this: &PageEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &PageEvent) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn text(this: &PageEvent) -> String;

    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &JsValue, millis: f64) -> f64;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(timer: f64);
    #[wasm_bindgen(js_name = String)]
    fn describe(value: &JsValue) -> String;
}

/// Opens the game that the page's link asks for. A bad option is a notice beside a usual game.
pub fn open_in_page() -> Result<(), Text> {
    let pairs: Vec<_> =
        query().chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect();
    let value = |name| pairs.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone());
    let setup = BoardOptions::from_query(&pairs)
        .and_then(|options| (!options.is_empty()).then(|| options.setup()).transpose());

    let mut notices = Notices::default();
    let launch = Launch {
        setup: setup.map_err(|cause| notices.add(text!("bad-link", cause = cause))).ok().flatten(),
        theme: value("theme"),
        language: value("lang").and_then(|code| Language::of_locale(&code)),
        ..default()
    };
    // A reload goes on with the game; it does not deal the link's board again.
    forget_query();
    let mut app = engine(&launch)?;
    app.insert_resource(launch).insert_resource(notices).add_plugins(crate::window::plugin);
    run(app)
}

/// Bevy's own plugins, and the ways to the outside: the [`Host`], the [`Store`] and the [`Files`].
pub fn engine(_: &Launch) -> Result<App, Text> {
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(super::window_plugin()));
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let wake = Closure::<dyn Fn()>::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp))
        .into_js_value();
    on_wake(&wake);
    app.insert_non_send(Host { wake, timer: None })
        .insert_resource(Store::on(BrowserDisk))
        .insert_resource(Files(loaded_assets()));
    Ok(app)
}

fn loaded_assets() -> AssetFiles {
    let files =
        asset_paths().into_iter().filter_map(|path| Some((path.clone(), read_asset(&path)?)));
    AssetFiles::in_memory(files)
}

struct BrowserDisk;

fn failure(name: &str) -> impl Fn(JsValue) -> Text {
    move |cause| text!("browser-storage-failed", cause = describe(&cause)).about_file(name)
}

impl Disk for BrowserDisk {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Text> {
        read(name).map_err(failure(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        write(name, bytes).map_err(failure(name))
    }

    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        append(name, bytes).map_err(failure(name))
    }

    fn remove(&self, name: &str) -> Result<(), Text> {
        remove(name).map_err(failure(name))
    }
}

/// See `native.rs` for what each method is for.
pub struct Host {
    wake: JsValue,
    timer: Option<f64>,
}

impl Host {
    pub const PICKS_FILES: bool = true;

    pub fn wake_after(&mut self, delay: Option<Duration>) {
        self.timer.take().into_iter().for_each(clear_timeout);
        self.timer =
            delay.map(|delay| set_timeout(&self.wake, (delay.as_secs_f64() * 1000.0).ceil()));
    }

    pub fn watch_theme(&self, _: &str) {}

    pub fn next_arrival(&self) -> Option<Arrival> {
        next_event().map(|event| match event.kind().as_str() {
            "file" => Arrival::File { name: event.name(), bytes: event.bytes() },
            "assets" => Arrival::Assets(loaded_assets()),
            _ => Arrival::Notice(text!("page-says", words = event.text())),
        })
    }

    pub fn fetch_stored(&self, name: &str) {
        open_stored(name);
    }

    pub fn locale(&self) -> Option<String> {
        Some(locale())
    }

    pub fn play(&self, wav: &[u8]) {
        play_sound(wav);
    }

    pub fn export(&self, name: &str, bytes: &[u8]) -> Text {
        download(name, bytes);
        text!("exported", file = name)
    }

    pub fn copy(&self, _: &egui::Context, text: String) {
        copy(&text);
    }

    pub fn link(&self, code: &str) -> String {
        link(code)
    }

    /// A canvas cannot be pasted into, but the browser's own prompt can.
    pub fn ask(&self) -> Option<fn(&str) -> Option<String>> {
        Some(ask)
    }

    pub fn theme_copier(&self) -> Option<ThemeCopier> {
        None
    }

    pub fn pick_file(&self) {
        pick_file();
    }

    pub fn fetch_fonts(&self, language: Language) {
        const CHINESE: &str = "fonts/chinese.otf";
        if language == Language::Chinese && !asset_paths().iter().any(|path| path == CHINESE) {
            request_asset(CHINESE);
        }
    }

    pub fn set_status(&self, title: &str, spoken: &str, language: Language) {
        set_status(title, spoken, language.code());
    }

    pub fn first_picture_is_drawn(&self) {
        ready();
    }

    pub fn prefers_reduced_motion(&self) -> bool {
        prefers_reduced_motion()
    }
}
