use wasm_encoder::{EntityType, ExportKind, ExportSection, Function, ImportSection, TypeSection};

use super::*;

#[test]
fn near_copies_become_neighbours_and_no_body_is_lost() {
    let bodies: [&[u8]; 4] = [b"a: opens a cell", b"b: draws the timer", b"c: opens a cell", b""];
    assert_eq!(similarity::order(&bodies), [3, 0, 2, 1]);
}

/// It imports function 0 and exports one. Each of its own is a type and the function that it calls.
fn module(own: [(u32, u32); 2], exported: u32) -> Vec<u8> {
    let mut types = TypeSection::new();
    types.ty().function([], []);
    types.ty().function([], []);
    let mut imports = ImportSection::new();
    imports.import("page", "ready", EntityType::Function(0));
    let mut exports = ExportSection::new();
    exports.export("main", ExportKind::Func, exported);

    let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
    for (type_index, callee) in own {
        functions.function(type_index);
        let mut body = Function::new([]);
        body.instructions().call(callee).end();
        code.function(&body);
    }
    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&exports).section(&code);
    module.finish()
}

#[test]
fn calls_exports_and_types_follow_a_function_that_moves() {
    let before = module([(1, 2), (0, 0)], 1);
    assert_eq!(reorder(&before).unwrap(), module([(0, 0), (1, 1)], 2));
}

#[test]
fn what_is_not_wasm_is_refused() {
    assert!(reorder(b"<!doctype html>").is_err());
}
