use std::time::Duration;

use akna_solver::Progress;

use super::*;

/// It counts its steps in the context, and is done at the fourth.
fn four_steps() -> Task<&'static str, u8> {
    Task::in_steps(|steps| {
        *steps += 1;
        if *steps == 4 {
            Progress::Done("done")
        } else {
            Progress::Working(f32::from(*steps) / 4.0)
        }
    })
}

#[test]
fn before_the_deadline_a_task_runs_to_its_end_and_no_further() {
    let (budget, mut task, mut steps) = (FrameBudget::of(Duration::MAX), four_steps(), 0);
    task.work_with(&mut steps, budget.deadline());
    task.work_with(&mut steps, budget.deadline());
    assert_eq!((steps, task.progress(), task.into_result()), (4, None, Some("done")));
}

#[test]
fn a_task_behind_one_that_used_up_the_frame_takes_one_step() {
    let budget = FrameBudget::default();
    let mut endless = Task::<(), ()>::in_steps(|()| Progress::Working(0.0));
    endless.work(budget.deadline());

    let (mut task, mut steps) = (four_steps(), 0);
    task.work_with(&mut steps, budget.deadline());
    assert_eq!((steps, task.progress()), (1, Some(0.25)));
}

#[test]
fn each_frame_has_a_deadline_of_its_own() {
    let mut app = App::new();
    app.add_plugins((bevy_state::app::StatesPlugin, plugin));
    app.world_mut().resource_mut::<Queue>().push(Order::Start(setup_on("*.").into()));
    app.update();
    let deadline = |app: &App| app.world().resource::<FrameBudget>().deadline();
    let first = deadline(&app);
    Task::<(), ()>::in_steps(|()| Progress::Working(0.0)).work(first);
    assert_eq!(deadline(&app), first);

    app.update();
    assert_ne!(deadline(&app), first);
}
