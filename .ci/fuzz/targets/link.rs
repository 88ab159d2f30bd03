//! Board options, as the parameters of a link give them.

#![no_main]

use akna_formats::options::BoardOptions;
use akna_formats::text;

libfuzzer_sys::fuzz_target!(|query: &str| {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let pairs: Vec<_> = pairs.map(|(key, value)| (key.into(), value.into())).collect();
    if let Ok(options) = BoardOptions::from_query(&pairs) {
        let _ = options.setup_reading(20_000, |_| text::read_layout(b"..*\n*.."));
    }
});
