//! What the window says about keeping the player's data, and when.

use std::sync::{Arc, Mutex};

use akna_language::Text;
use akna_platform::{ProtectStorage, Remedy, SaveFile, StorageProtection};
use akna_storage::{Disk, Memory};

use super::*;
use crate::course::Practise;

fn win(player: &mut Player) {
    player.switch(Switch::Board(Box::new(unknown(".*").into())));
    player.open(1, 1);
    player.settle();
}

/// It counts how often this event has been triggered.
#[derive(Resource, Default)]
struct Heard(usize);

fn listen_for<E: Event>(player: &mut Player) {
    player
        .app
        .init_resource::<Heard>()
        .add_observer(|_: On<E>, mut heard: ResMut<Heard>| heard.0 += 1);
}

fn in_a_browser(protection: StorageProtection) -> Player {
    let mut player = Player::on(EXAMPLE);
    player.app.insert_resource(protection);
    player
}

#[test]
fn while_data_is_at_risk_a_backup_is_offered_after_a_win_but_not_to_a_newcomer_nor_each_day() {
    let mut player = in_a_browser(StorageProtection::AtRisk(Remedy::AskAgain));
    let mut is_offered_on = |day| {
        player.set_the_day(day, 0);
        player.switch(Switch::Board(Box::new(unknown(".*").into())));
        player.open(1, 1);
        player.notices() == ["backup-offer"]
    };
    let days = [1, 1, 1, 1, 3, 4];
    assert_eq!(days.map(&mut is_offered_on), [false, false, true, false, false, true]);
}

#[test]
fn the_offer_makes_a_backup_and_is_not_made_again_after_a_restart() {
    let mut player = in_a_browser(StorageProtection::AtRisk(Remedy::AddToHomeScreen));
    listen_for::<SaveFile>(&mut player);
    (0..3).for_each(|_| win(&mut player));
    player.press_words("Back up");
    player.settle();
    assert_eq!((player.get::<Heard>().0, player.notices()), (1, vec![]));

    player.wait(1000);
    player.frame();
    player.crash_and_restart();
    player.app.insert_resource(StorageProtection::AtRisk(Remedy::AddToHomeScreen));
    win(&mut player);
    assert_eq!(player.notices(), [""; 0]);
}

#[test]
fn the_offer_makes_way_for_the_browsers_answer() {
    let mut player = in_a_browser(StorageProtection::AtRisk(Remedy::AskAgain));
    (0..3).for_each(|_| win(&mut player));
    player.press_words("Keep my data");
    assert_eq!(player.notices(), [""; 0]);
}

#[test]
fn one_who_only_learns_is_offered_a_backup_too() {
    let mut player = in_a_browser(StorageProtection::AtRisk(Remedy::Install));
    player.trigger(Practise::Puzzles);
    player.settle();
    let diagram = player.exercise().unwrap().diagram;
    let safe = diagram.analyse(akna_solver::Depth::Odds).safe[0];
    player.trigger(crate::session::Play(akna_game::Move::Flag(safe)));
    assert!(!player.notices().contains(&"backup-offer"));
    player.trigger(crate::session::ReturnToOwnGame);
    player.settle();
    assert_eq!(player.notices(), ["backup-offer"]);
}

#[test]
fn where_nothing_is_at_risk_nothing_is_offered() {
    for protection in [StorageProtection::NotNeeded, StorageProtection::Protected] {
        let mut player = in_a_browser(protection);
        (0..3).for_each(|_| win(&mut player));
        assert_eq!(player.notices(), [""; 0]);
    }
}

#[test]
fn your_data_says_whether_the_data_is_protected_and_offer_the_remedy() {
    let mut player = Player::on(EXAMPLE);
    listen_for::<ProtectStorage>(&mut player);
    player.go_to(Screen::Progress);
    player.press_words("Your data");
    assert!(!player.says("rotected"));
    for (protection, words) in [
        (StorageProtection::Protected, "Protected:"),
        (StorageProtection::AtRisk(Remedy::AddToHomeScreen), "Add to Home Screen"),
        (StorageProtection::AtRisk(Remedy::AskAgain), "Keep my data"),
        (StorageProtection::AtRisk(Remedy::Install), "Install"),
    ] {
        player.app.insert_resource(protection);
        player.settle();
        assert!(player.says(words), "{words}");
        assert_eq!(player.says("Not protected:"), protection.is_at_risk());
    }
    player.press_words("Install");
    assert_eq!(player.get::<Heard>().0, 1);
}

/// A sync waits for as long as a test holds the lock.
struct SlowDisk(Memory, Arc<Mutex<()>>);

impl Disk for SlowDisk {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Text> {
        self.0.read(name)
    }

    fn size(&self, name: &str) -> Result<Option<u64>, Text> {
        self.0.size(name)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Text> {
        self.0.list(folder)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        self.0.write(name, bytes)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        self.0.append(name, bytes)
    }

    fn sync(&self, _name: &str) -> Result<(), Text> {
        drop(self.1.lock());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), Text> {
        self.0.remove(name)
    }
}

#[test]
fn a_win_is_ranked_only_once_its_record_is_synced_and_no_frame_waits_for_that() {
    let (mut player, hardware) = (Player::on(EXAMPLE), Arc::new(Mutex::new(())));
    let (waker, wake_ups) = std::sync::mpsc::channel();
    let mut store = Store::on(SlowDisk(Memory::default(), hardware.clone()));
    store.sync_on_a_thread(move || _ = waker.send(()));
    player.app.insert_resource(store);

    let busy = hardware.lock().unwrap();
    win(&mut player);
    assert!(player.says("Saving…") && !player.says("Your first win here"));
    drop(busy);
    while player.store().is_syncing() {
        wake_ups.recv().unwrap();
    }
    player.frame();
    assert!(!player.says("Saving…") && player.says("Your first win here"));
}
