use super::*;

#[test]
fn each_move_of_a_frame_is_settled_before_the_next() {
    let mut game = TestGame::on("*..\n..*");
    let mut queue = game.0.world_mut().resource_mut::<Queue>();
    for played in [Move::Flag(at(1, 1)), Move::Open(at(1, 1)), Move::Open(at(2, 3))] {
        queue.push(Order::Play(played));
    }
    game.open(1, 2);
    assert_eq!(game.picture(), "F..\n..X");
}

#[test]
fn what_an_event_leads_to_is_done_before_the_orders_behind_it() {
    #[derive(Event)]
    struct Restart;

    let mut game = TestGame::on("*..");
    let world = game.0.world_mut();
    world.add_observer(|_: On<Restart>, mut queue: ResMut<Queue>| {
        queue.push(Order::Start(setup_on(".*..").into()));
        queue.push(Order::Play(Move::Flag(at(1, 1))));
    });
    world.resource_mut::<Queue>().trigger(Restart);
    game.open(1, 1);
    assert_eq!(game.picture(), "!...");
}

#[test]
fn only_the_first_live_ending_fires_the_event() {
    #[derive(Resource)]
    struct Endings(usize);

    let mut game = TestGame::on("*..*");
    game.0.world_mut().insert_resource(Endings(0));
    game.0
        .world_mut()
        .add_observer(|_: On<GameEnded>, mut endings: ResMut<Endings>| endings.0 += 1);
    game.open(1, 1);
    game.play(Move::Undo);
    game.open(1, 2);
    game.open(1, 3);
    let won = game.recording();
    game.0.order(Order::Start(won));
    assert_eq!((game.phase(), game.0.world_mut().resource::<Endings>().0), (Phase::Won, 1));
}
