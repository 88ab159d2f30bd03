use super::*;

/// Pairs of systems, one of them ours, that touch the same data in no given order.
fn ambiguities(player: &mut Player) -> Vec<String> {
    let world = player.app.world_mut();
    let mut found = Vec::new();
    for (label, schedule) in world.remove_resource::<Schedules>().unwrap().iter_mut() {
        schedule.initialize(world).unwrap();
        let name = |key| {
            let (_, system) = schedule.systems().unwrap().find(|&(other, _)| other == key).unwrap();
            system.name().to_string()
        };
        for (one, other, data) in schedule.graph().conflicting_systems().iter() {
            let names = [name(*one), name(*other)];
            let ours = names.iter().filter(|name| name.starts_with("akna_")).count();
            // A system that takes the whole world, as the queue's does, meets all of the engine's.
            if ours == 2 || (ours == 1 && !data.is_empty()) {
                found.push(format!("{label:?}: {}", names.join(" and ")));
            }
        }
    }
    found
}

#[test]
fn no_system_runs_in_an_ambiguous_order() {
    let found = ambiguities(&mut Player::on(EXAMPLE));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_system_without_a_place_in_the_frame_is_found() {
    fn stray(_: ResMut<Queue>) {}
    let mut player = Player::on(EXAMPLE);
    player.app.add_systems(Update, stray);
    assert!(ambiguities(&mut player).iter().any(|pair| pair.contains("stray")));
}
