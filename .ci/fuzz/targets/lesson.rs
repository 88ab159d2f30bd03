//! A lesson's file, with every text that it names.

#![no_main]

use akna_learning::Lesson;

libfuzzer_sys::fuzz_target!(|source: &str| {
    if let Ok(lesson) = Lesson::read("fuzzed", source, &|id| Some(id.to_owned())) {
        assert!(!lesson.slides.is_empty() && !lesson.exercises.is_empty());
    }
});
