//! Runs an ordinary system once, at the moment when an order needs it.
//!
//! Bevy's `run_system_cached` would do, but it keeps each system's id in a resource of its own. A
//! resource that is made after a million cells takes four megabytes, so these ids share one.

use std::any::TypeId;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemId;
use rustc_hash::FxHashMap;

/// The entity of each system that has run, by the type of its function.
#[derive(Resource, Default)]
pub(super) struct OneShotSystems(FxHashMap<TypeId, Entity>);

/// Returns when the system has run, and so has every command that it led to.
pub(super) fn run_now<I, O, Marker, S>(world: &mut World, system: S, input: I::Inner<'_>) -> O
where
    I: SystemInput + 'static,
    O: 'static,
    S: IntoSystem<I, O, Marker> + 'static,
{
    const { assert!(size_of::<S>() == 0, "a closure's captures would be those of its first run") };
    let known = world.resource::<OneShotSystems>().0.get(&TypeId::of::<S>()).copied();
    let entity = known.unwrap_or_else(|| {
        let entity = world.register_system(system).entity();
        world.resource_mut::<OneShotSystems>().0.insert(TypeId::of::<S>(), entity);
        entity
    });
    let output = world.run_system_with(SystemId::<I, O>::from_entity(entity), input);
    output.expect("the first game has inserted the resources of the rules")
}

/// The system runs after the commands before it, and its own commands before those after it.
pub(super) trait RunOneShot {
    fn run_with<I, Marker, S>(&mut self, system: S, input: I::Inner<'static>)
    where
        I: SystemInput<Inner<'static>: Send> + 'static,
        S: IntoSystem<I, (), Marker> + Send + 'static;

    fn run<Marker>(&mut self, system: impl IntoSystem<(), (), Marker> + Send + 'static) {
        self.run_with(system, ());
    }
}

impl RunOneShot for Commands<'_, '_> {
    fn run_with<I, Marker, S>(&mut self, system: S, input: I::Inner<'static>)
    where
        I: SystemInput<Inner<'static>: Send> + 'static,
        S: IntoSystem<I, (), Marker> + Send + 'static,
    {
        self.queue(move |world: &mut World| run_now(world, system, input));
    }
}
